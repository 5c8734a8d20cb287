pack: database.mongodb
title: MongoDB
rules:
  - name: drop-database
    severity: critical
    reason: This deletes the database with all of its collections.
    alternative: mongodump --db DATABASE
    match: {language: javascript, call: "*.dropDatabase"}
    examples:
      match: ["mongosh shop --eval 'db.dropDatabase()'", "mongo --eval 'db.getSiblingDB(\"shop\").dropDatabase()'"]
      pass: ["mongosh --eval 'db.stats()'"]
  - name: drop-collection
    severity: high
    reason: This deletes the collection with all of its documents and indexes.
    alternative: mongodump --db DATABASE --collection NAME
    match:
      - {language: javascript, call: ["db.*.drop", "*.collection().drop", "*.dropCollection"]}
      - {language: javascript, call: "*.drop", via: mongosh}
    examples:
      match: ["mongosh --eval 'db.users.drop()'", "mongosh --eval 'db.getCollection(\"users\").drop()'"]
      pass: ["mongosh --eval 'db.users.dropIndex(\"email\")'"]
  - name: delete-all
    severity: high
    reason: An empty filter matches every document of the collection.
    alternative: mongosh --eval 'db.NAME.countDocuments({})'
    match:
      - {language: javascript, call: ["*.deleteMany", "db.*.remove"], first_operand: "{}"}
    examples:
      match: ["mongosh --eval 'db.users.deleteMany({})'", "mongo --eval 'db.users.remove({})'"]
      pass: ["mongosh --eval 'db.users.deleteMany({stale: true})'"]
  - name: mongorestore-drop
    severity: high
    reason: With --drop each collection is dropped first, with all that was written since the dump.
    alternative: mongorestore --nsFrom 'shop.*' --nsTo 'restored.*' DUMP
    match: {program: [mongorestore, mongoimport], options: --drop, without: --dryRun}
    examples: {match: [mongorestore --drop dump/], pass: [mongorestore --drop --dryRun dump/]}
