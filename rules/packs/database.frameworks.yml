pack: database.frameworks
title: Database resets by frameworks and migration tools
anchors:
  # A test database is there to be reset.
  - &for-tests
    - env: "*_ENV=test|*_ENV=testing"
    - operand: "*_ENV=test"
    - options: "--env|--environment|-e=test|testing"
programs:
  - name: rails
    aliases: rake
    options: [-e --environment=]
    dry_run: [-h, -T, -D, -n, --dry-run]
    runs: [{code: "operands[1]", when: {first_operand: runner|r, not: *for-tests}, language: ruby}]
  - name: [artisan, console, ace]
    options: [-e --env=, --execute=]
    dry_run: [-h, --pretend, --dump-sql, --dry-run]
    runs: [{code: --execute, when: {not: *for-tests}, language: php}]
  - name: manage.py
    aliases: [django-admin, django-admin.py, django]
    options: [-c --command=]
    dry_run: [-h, --plan]
    runs: [{code: -c|stdin, when: {first_operand: shell|shell_plus}, language: python}]
  - {name: sequelize, aliases: sequelize-cli, options: [--env=], dry_run: -h}
  - {name: typeorm, aliases: "typeorm-ts-node-*", dry_run: -h}
  - {name: [supabase, drizzle-kit, alembic, knex, diesel, sqlx, dbmate], dry_run: [-h, --sql]}
  - name: prisma
    options: [--schema=, --url=, --file=]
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
      - {program: prisma, subcommand: migrate reset, not: *for-tests}
      - {program: prisma, subcommand: db push, options: --force-reset, not: *for-tests}
    examples:
      match: [npx -y prisma@6 migrate reset -f, pnpm prisma db push --force-reset]
      pass: [npx prisma db push, npx prisma migrate dev -n reset]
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
    alternative: bin/rails db:migrate
    advice: With RAILS_ENV=test it resets only the test database.
    match:
      program: rails
      operand: ["db:drop*|db:reset*|db:purge*|db:migrate:reset*|db:truncate_all|db:seed:replant",
                "db:schema:load*|db:structure:load"]
      not: *for-tests
    examples:
      match: ["bundle exec rails db:drop db:create", "bin/rake db:schema:load"]
      pass: ["RAILS_ENV=test rails db:reset", "rails db:drop RAILS_ENV=test", "rake -T db:drop"]
  - name: laravel-reset
    severity: critical
    reason: This drops every table of the database that .env names.
    alternative: [php artisan migrate, "node ace migration:run"]
    match: {program: [artisan, ace], subcommand: "migrat*:fresh|migrat*:refresh|migrat*:reset|db:wipe", not: *for-tests}
    examples:
      match: ["php artisan migrate:fresh --seed", "./vendor/bin/sail artisan db:wipe"]
      pass: ["php artisan migrate:status", "php artisan migrate:fresh --env=testing"]
  - name: django-flush
    severity: critical
    reason: This deletes every row of every table in the project's database.
    alternative: python manage.py dumpdata --output backup.json
    match: {program: manage.py, subcommand: flush|reset_db|reset_schema}
    examples: {match: [python manage.py flush --noinput, django-admin flush], pass: [python manage.py sqlflush]}
  - name: supabase-reset
    severity: critical
    reason: This discards the database's data and builds it again from the migrations.
    alternative: supabase migration up
    match:
      - {program: supabase, subcommand: [db reset, projects delete]}
      - {program: supabase, subcommand: stop, options: --no-backup}
    examples: {match: [bunx supabase db reset, supabase stop --no-backup], pass: [supabase db diff, supabase stop]}
  - name: drop-all
    severity: critical
    reason: This drops the project's database, or every table in it.
    alternative: [flyway migrate, "mvn flyway:migrate", gradle flywayMigrate, liquibase update,
                  "npx sequelize db:migrate", "npx typeorm migration:run", "npx mikro-orm migration:up",
                  mix ecto.migrate, dotnet ef database update, dotnet-ef database update, diesel migration run,
                  sqlx migrate run, cargo sqlx migrate run, dbmate up, migrate -path FOLDER -database URL up,
                  sea-orm-cli migrate up, atlas migrate apply, "php bin/console doctrine:migrations:migrate",
                  "symfony console doctrine:migrations:migrate", wp core update-db, drush updatedb]
    advice: Applying the pending migrations keeps the data.
    match:
      - {program: flyway, operand: clean}
      - {program: [mvn, gradle], operand: "flyway:clean|*flywayClean|liquibase:dropAll"}
      - {program: liquibase, operand: dropAll|drop-all}
      - {program: sequelize, subcommand: "db:drop", not: *for-tests}
      - {program: [typeorm, mikro-orm], subcommand: "schema:drop|schema:fresh|migration:fresh", not: *for-tests}
      - {program: mix, operand: ecto.drop|ecto.reset, not: *for-tests}
      - {program: dotnet, subcommand: ef database drop, without: --dry-run}
      - {program: dotnet-ef, subcommand: database drop, without: --dry-run}
      - {program: [diesel, sqlx], subcommand: database|db drop|reset}
      - {program: cargo, subcommand: sqlx database|db drop|reset}
      - {program: [dbmate, migrate], subcommand: drop}
      - {program: sea-orm-cli, subcommand: migrate fresh|refresh|reset}
      - {program: atlas, subcommand: schema clean, without: --dry-run}
      - {program: [console, symfony], operand: "doctrine:database:drop|doctrine:schema:drop|d:d:d", not: *for-tests}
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
      - {language: ruby, call: ["*.delete_all", "*.destroy_all"]}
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
      - {program: rails, operand: "VERSION=0", not: *for-tests}
      - {program: knex, subcommand: "migrate:rollback", options: --all, not: *for-tests}
      - {program: sequelize, subcommand: "db:migrate:undo:all", not: *for-tests}
      - {program: mix, subcommand: ecto.rollback, options: --all, not: *for-tests}
      - {program: dotnet, subcommand: ef database update 0}
      - {program: diesel, subcommand: migration revert|redo, options: -a|--all}
      - {program: goose, last_operand: reset}
      - {program: migrate, last_operand: down}
    examples:
      match: [alembic -c db.ini downgrade base, ./manage.py migrate shop zero, "npx knex migrate:rollback --all"]
      pass: [alembic upgrade head, "alembic downgrade base --sql", migrate -path db down 1]
