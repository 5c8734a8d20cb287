pack: database.mongodb
title: MongoDB
rules:
  - name: drop-database
    severity: critical
    reason: This deletes the database with all of its collections.
    alternative: [mongodump --db DATABASE, atlas clusters pause NAME]
    match:
      - {language: javascript, call: "*.dropDatabase"}
      - {language: javascript, call: ["*.runCommand", "*.adminCommand"], options: --dropDatabase}
      - {language: python, call: "*.drop_database"}
      - {program: atlas, subcommand: clusters|cluster delete|rm, without: -h}
    examples:
      match: ["mongosh shop --eval 'db.dropDatabase()'", "mongo --eval 'db.getSiblingDB(\"shop\").dropDatabase()'",
              "mongosh --eval 'db.runCommand({dropDatabase: 1})'", atlas clusters delete shop]
      pass: ["mongosh --eval 'db.stats()'"]
  - name: drop-collection
    severity: high
    reason: This deletes the collection with all of its documents and indexes.
    alternative: mongodump --db DATABASE --collection NAME
    match:
      - {language: javascript, call: ["db.*.drop", "*.collection().drop", "*.dropCollection"]}
      - {language: javascript, call: "*.drop", via: mongosh}
      - {language: javascript, call: "*.runCommand", options: --drop}
      - {language: python, call: "*.drop_collection"}
    examples:
      match: ["mongosh --eval 'db.users.drop()'", "mongosh --eval 'db.getCollection(\"users\").drop()'"]
      pass: ["mongosh --eval 'db.users.dropIndex(\"email\")'"]
  - name: delete-all
    severity: high
    reason: An empty filter matches every document of the collection.
    alternative: mongosh --eval 'db.NAME.countDocuments({})'
    match:
      - {language: javascript, call: ["*.deleteMany", "db.*.remove"], first_operand: "{}"}
      - {language: javascript, call: "*.deleteMany", max_operands: 0, without: --where}
      - {language: python, call: "*.delete_many", first_operand: "{}"}
    examples:
      match: ["mongosh --eval 'db.users.deleteMany({})'", "mongo --eval 'db.users.remove({})'",
              "mongosh --eval 'db.users.deleteMany()'"]
      pass: ["mongosh --eval 'db.users.deleteMany({stale: true})'"]
  - name: update-all
    severity: high
    reason: With an empty filter the update overwrites the field in every document.
    alternative: mongosh --eval 'db.NAME.countDocuments({})'
    match: {language: javascript, call: "*.updateMany", first_operand: "{}"}
    examples:
      match: ["mongosh --eval 'db.users.updateMany({}, {$set: {admin: true}})'"]
      pass: ["mongosh --eval 'db.users.updateMany({id: 1}, {$set: {admin: true}})'"]
  - name: mongorestore-drop
    severity: high
    reason: With --drop each collection is dropped first, with all that was written since the dump.
    alternative: [mongorestore --nsFrom 'shop.*' --nsTo 'restored.*' DUMP, mongoimport --collection NEW FILE]
    match: {program: [mongorestore, mongoimport], options: --drop, without: --dryRun}
    examples: {match: [mongorestore --drop dump/], pass: [mongorestore --drop --dryRun dump/]}
