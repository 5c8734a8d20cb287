pack: database.frameworks
title: Database resets by frameworks and migration tools
anchors:
  # A test database is there to be reset. Only these tools are sure to pick one by the environment's name: Prisma
  # ignores it, and Laravel falls back to .env.
  - &rails-tests [{env: RAILS_ENV=test}, {operand: RAILS_ENV=test}, {options: -e=test}]
  - &node-tests [{env: NODE_ENV=test}, {options: --env=test}]
  - &mix-tests {env: MIX_ENV=test}
  - &symfony-tests [{env: APP_ENV=test}, {options: "--env|-e=test"}]
programs:
  - name: rails
    aliases: rake
    distinctive: true
    options: [-e --environment=]
    dry_run: [-h, -T, -D, -n, --dry-run]
    runs:
      - {code: "operands[1]|stdin", when: {first_operand: runner|r|console|c, not: *rails-tests}, language: ruby}
      - {code: stdin, when: {first_operand: dbconsole|db, not: *rails-tests}, language: sql, dialect: sql}
  - name: [artisan, console, ace]
    options: [-e --env=, --execute=]
    dry_run: [-h, --pretend, --dump-sql, --dry-run]
    runs: [{code: --execute, language: php}]
  - name: manage.py
    aliases: [django-admin, django-admin.py, django]
    options: [-c --command=]
    dry_run: [-h, --plan]
    runs:
      - {code: -c|stdin, when: {first_operand: shell|shell_plus}, language: python}
      - {code: stdin, when: {first_operand: dbshell}, language: sql, dialect: sql}
  - name: wp
    runs: [{code: "operands[2]|stdin", when: {subcommand: db query|cli}, language: sql, dialect: mysql}]
  - {name: sequelize, aliases: sequelize-cli, options: [--env=], dry_run: -h}
  - {name: typeorm, aliases: "typeorm-ts-node-*", dry_run: -h}
  - {name: [drizzle-kit, alembic, knex, diesel, sqlx, dbmate], distinctive: true, dry_run: [-h, --sql]}
  - name: prisma
    distinctive: true
    options: [--schema=, --config=, --url=, --file=, --shadow-database-url=]
    dry_run: -h
    runs:
      - {code: stdin, when: {options: --stdin}, language: sql, dialect: sql}
      - {script: --file, language: sql, dialect: sql}
rules:
  - name: prisma-reset
    severity: critical
    reason: This drops every table of the database that DATABASE_URL names, and builds it again empty.
    alternative: npx prisma migrate status
    advice: prisma migrate deploy applies the pending migrations and keeps the data.
    match:
      - {program: prisma, subcommand: migrate reset}
      - {program: prisma, subcommand: db push, options: --force-reset}
    examples:
      match: [npx -y prisma@6 migrate reset -f, pnpm prisma db push --force-reset,
              NODE_ENV=test prisma migrate reset]
      pass: [npx prisma db push, npx prisma migrate dev -n reset]
  - name: prisma-shadow-reset
    severity: high
    verdict: ask
    reason: Prisma drops every table of the database that it is given as a shadow.
    alternative: createdb shadow
    advice: Give it an empty database of its own.
    match: {program: prisma, options: "--shadow-database-url=!*shadow*|*test*|*tmp*|*temp*|*scratch*"}
    examples:
      match: ['prisma migrate diff --from-migrations db --to-empty --shadow-database-url "$DATABASE_URL"']
      pass: ["prisma migrate diff --from-migrations db --to-empty --shadow-database-url postgres://db1/shadow"]
  - name: push-data-loss
    severity: high
    reason: This accepts unseen every dropped table and column that the new schema calls for.
    alternative: [npx prisma migrate dev --create-only, npx drizzle-kit generate]
    advice: Write a migration, and read its SQL before applying it.
    match:
      - {program: prisma, subcommand: db push, options: --accept-data-loss, without: --force-reset}
      - {program: drizzle-kit, subcommand: "push|push:*", options: --force}
    examples:
      match: [pnpm exec drizzle-kit push --force, prisma db push --accept-data-loss]
      pass: [drizzle-kit push]
  - name: rails-reset
    severity: critical
    reason: This drops or empties every table of the environment's database.
    alternative: bin/rails db:prepare
    advice: With RAILS_ENV=test it resets only the test database.
    match:
      program: rails
      operand: ["db:drop*|db:reset*|db:purge*|db:migrate:reset*|db:truncate_all|db:seed:replant",
                "db:schema:load*|db:structure:load|db:setup"]
      not: *rails-tests
    examples:
      match: ["bundle exec rails db:drop db:create", "bin/rake db:schema:load", "NODE_ENV=test rails db:reset"]
      pass: ["RAILS_ENV=test rails db:reset", "rails db:drop RAILS_ENV=test", "rake -T db:drop"]
  - name: laravel-reset
    severity: critical
    reason: This drops every table of the database that .env names.
    alternative: [php artisan migrate, "node ace migration:run"]
    advice: Without a file .env.testing, --env=testing hits the same database.
    match: {program: [artisan, ace], subcommand: "migrat*:fresh|migrat*:refresh|migrat*:reset|db:wipe"}
    examples:
      match: ["php artisan migrate:fresh --seed", "./vendor/bin/sail artisan db:wipe",
              "php artisan migrate:fresh --env=testing"]
      pass: ["php artisan migrate:status", "php artisan migrate:reset --pretend"]
  - name: django-flush
    severity: critical
    reason: This deletes every row of every table in the project's database.
    alternative: python manage.py dumpdata --output backup.json
    match: {program: manage.py, subcommand: flush|reset_db|reset_schema}
    examples: {match: [python manage.py flush --noinput, django-admin flush], pass: [python manage.py sqlflush]}
  - name: supabase-reset
    severity: critical
    reason: This discards the data that the project's database holds now.
    alternative: supabase migration up
    match:
      - {program: supabase, subcommand: [db reset, migration|migrations down, backups restore, projects delete]}
      - {program: supabase, subcommand: stop, options: --no-backup}
    examples: {match: [bunx supabase db reset, supabase stop --no-backup], pass: [supabase db diff, supabase stop]}
  - name: drop-all
    severity: critical
    reason: This drops the project's database, or drops or empties every table in it.
    alternative: [flyway migrate, "mvn flyway:migrate", gradle flywayMigrate, liquibase update,
                  "npx sequelize db:migrate", "npx typeorm migration:run", "npx mikro-orm migration:up",
                  mix ecto.migrate, dotnet ef database update, dotnet-ef database update, diesel migration run,
                  sqlx migrate run, cargo sqlx migrate run, dbmate up, migrate -path FOLDER -database URL up,
                  sea-orm-cli migrate up, atlas migrate apply, "php bin/console doctrine:migrations:migrate",
                  "symfony console doctrine:migrations:migrate", wp core update-db, drush updatedb,
                  npx payload migrate]
    advice: Applying the pending migrations keeps the data.
    match:
      - {program: flyway, operand: clean}
      - {program: [mvn, gradle], operand: "flyway:clean|*flywayClean|liquibase:dropAll"}
      - {program: liquibase, operand: dropAll|drop-all}
      - {program: sequelize, subcommand: "db:drop", not: *node-tests}
      - {program: [typeorm, mikro-orm], subcommand: "schema:drop|schema:fresh|migration:fresh"}
      - {program: payload, subcommand: "migrate:fresh|migrate:refresh|migrate:reset"}
      - {program: mix, operand: "ecto.drop|ecto.drop,|ecto.reset|ecto.reset,", not: *mix-tests}
      - {program: dotnet, subcommand: ef database drop, without: --dry-run}
      - {program: dotnet-ef, subcommand: database drop, without: --dry-run}
      - {program: [diesel, sqlx], subcommand: database|db drop|reset}
      - {program: cargo, subcommand: sqlx database|db drop|reset}
      - {program: [dbmate, migrate], subcommand: drop}
      - {program: sea-orm-cli, subcommand: migrate fresh|refresh|reset}
      - {program: atlas, subcommand: schema clean, without: --dry-run}
      - program: [console, symfony]
        operand: "doctrine:database:drop|doctrine:schema:drop|doctrine:fixtures:load|d:d:d|d:f:l"
        without: --append
        not: *symfony-tests
      - {program: wp, subcommand: [db drop|reset|clean, site empty]}
      - {program: drush, operand: "sql-drop|sql:drop"}
      - {language: python, call: "*.drop_all"}
    examples:
      match: [flyway clean, liquibase drop-all, "npx sequelize-cli db:drop", "typeorm -d db.ts schema:drop",
              mix ecto.reset, dotnet ef database drop -f, diesel database reset, wp db reset --yes,
              "php bin/console doctrine:database:drop --force", "python3 -c 'from app import db; db.drop_all()'"]
      pass: [flyway info, MIX_ENV=test mix ecto.reset, mvn clean, sqlx database create]
  - name: orm-delete-all
    severity: high
    reason: With no filter, this deletes every record of the model.
    alternative: pg_dump -Fc -f backup.dump DATABASE
    advice: Filter for the records that you mean, and count them first.
    match:
      - {language: python, call: ["*.objects.all().delete", "*.query().delete", "*.query.delete"]}
      - {language: javascript, call: "*.deleteMany", max_operands: 0}
      - {language: javascript, call: "*.deleteMany", options: "--where={}"}
      # Any other method on the way, such as a scope or an association, picks out some of the records.
      - language: ruby
        call: ["*.delete_all", "*.destroy_all"]
        not: {language: ruby, call: ["*.[a-z]*.delete_all", "*.[a-z]*.destroy_all"]}
      - {language: ruby, call: ["*.all.delete_all", "*.all.destroy_all", "*.unscoped.delete_all"]}
      - {language: php, call: "*.truncate"}
    examples:
      match: ["./manage.py shell -c 'User.objects.all().delete()'", "node -e 'prisma.user.deleteMany()'",
              bin/rails runner User.delete_all, "php artisan tinker --execute 'User::truncate();'"]
      pass: ["./manage.py shell -c 'User.objects.filter(id=1).delete()'", "rails runner 'User.where(id: 1).delete_all'",
             rails runner -e test User.delete_all]
  - name: revert-all
    severity: critical
    reason: Reverting every migration drops the tables that they made.
    alternative: [alembic history, flask db history, python manage.py showmigrations, "bin/rails db:migrate:status",
                  "npx knex migrate:list", "npx sequelize db:migrate:status", mix ecto.migrations,
                  dotnet ef migrations list, diesel migration list, goose status,
                  migrate -path FOLDER -database URL version]
    advice: Revert one migration at a time.
    match:
      - {program: alembic, subcommand: downgrade base}
      - {program: flask, subcommand: db downgrade base}
      - {program: manage.py, subcommand: migrate, last_operand: zero, without: --fake}
      - {program: rails, operand: "VERSION=0", not: *rails-tests}
      - {program: knex, subcommand: "migrate:rollback", options: --all, not: *node-tests}
      - {program: sequelize, subcommand: "db:migrate:undo:all", not: *node-tests}
      - {program: mix, subcommand: ecto.rollback, options: --all, not: *mix-tests}
      - {program: dotnet, subcommand: ef database update 0}
      - {program: dotnet-ef, subcommand: database update 0}
      - {program: diesel, subcommand: migration revert|redo, options: -a|--all}
      - {program: goose, any: [{last_operand: reset}, {subcommand: "** down-to 0"}]}
      - {program: migrate, last_operand: down}
    examples:
      match: [alembic -c db.ini downgrade base, ./manage.py migrate shop zero, "npx knex migrate:rollback --all"]
      pass: [alembic upgrade head, "alembic downgrade base --sql", migrate -path db down 1]
