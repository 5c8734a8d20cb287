pack: platform.supabase
title: Supabase's functions, secrets and storage
programs:
  - name: supabase
    distinctive: true
    options: [--workdir=, --profile=, --project-ref=, --db-url=, -o --output=, -f --file=, --read-only, -h]
    dry_run: [-h, --read-only]
    runs:
      - {script: -f, when: &query {subcommand: db query}, language: sql, dialect: postgresql}
      - {code: "operands[2]|stdin", when: *query, language: sql, dialect: postgresql}
rules:
  - name: delete
    severity: high
    reason: The project loses this branch, function, secret or stored file, and Supabase keeps no copy.
    alternative: supabase projects list
    advice: That shows which project is linked. Check the resource with its list command, and ask the user.
    match: {program: supabase, subcommand: [branches|functions delete, secrets unset, storage rm]}
    examples:
      match: [supabase branches delete staging, "supabase storage rm -r ss:///avatars", supabase secrets unset API_KEY]
      pass: [supabase functions deploy delete, "supabase storage ls ss:///avatars"]
