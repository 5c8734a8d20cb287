pack: platform.gitlab
title: GitLab
anchors:
  - &gitlab "*gitlab*|git.*|$ci_api_v4_url|$ci_server_url"
rules:
  - name: glab-repo-delete
    severity: critical
    reason: This deletes the project with its issues, merge requests and packages.
    alternative: glab repo view PROJECT
    advice: Leave deleting it to the user.
    match: {program: glab, subcommand: repo|project delete}
    examples: {match: [glab repo delete acme/app --yes], pass: [glab repo view PROJECT]}
  - name: glab-release-delete
    severity: high
    reason: The release's notes are gone, and links to its downloads break.
    alternative: glab release view TAG
    match: {program: glab, subcommand: release delete}
    examples: {match: [glab release delete v1.0.0 --with-tag -y], pass: [glab release view TAG]}
  - name: glab-delete
    severity: high
    reason: This erases an issue, merge request, schedule or key, for good.
    alternative: glab issue close NUMBER
    advice: Close or deactivate it instead.
    match:
      program: glab
      subcommand: [issue|mr|schedule|ssh-key|deploy-key delete|del, securefile remove|rm|delete, token revoke|rm]
    examples: {match: [glab issue delete 12, glab -R acme/app mr delete 7], pass: [glab issue close NUMBER]}
  - name: glab-api-delete-project
    severity: critical
    reason: This deletes the project or group with its repositories, issues and packages.
    alternative: glab repo view PROJECT
    advice: Leave deleting it to the user.
    match:
      - {request: {method: DELETE, host: *gitlab, path: [/projects/*|/groups/*, "!/*/*/?*"]}}
      - {request: {method: DELETE, path: [/api/v4/projects/*|/api/v4/groups/*, "!/api/v4/*/*/?*"]}}
    examples:
      match: [glab api -X DELETE projects/42,
              curl --request DELETE https://gitlab.acme.example/api/v4/projects/acme%2Fapp]
      pass: [glab api projects/42, glab api -X DELETE projects/42/labels/old]
  - name: glab-api-delete-release
    severity: high
    reason: The release's notes are gone, and links to its downloads break.
    alternative: glab release view TAG
    match: {request: {method: DELETE, host: *gitlab, path: "*/releases/*"}}
    examples: {match: [glab api -X DELETE projects/42/releases/v1.0.0], pass: [glab api projects/42/releases/v1.0.0]}
  - name: glab-api-delete-protected-branch
    severity: high
    reason: Without its protection, any developer can force-push or delete the branch or tag.
    alternative: glab api projects/ID/protected_branches
    match: {request: {method: DELETE, host: *gitlab, path: "*/protected_branches/*|*/protected_tags/*"}}
    examples:
      match: [glab api -X DELETE projects/42/protected_branches/main]
      pass: [glab api projects/42/protected_branches/main]
  - name: glab-api-delete-hook
    severity: high
    reason: The service behind the webhook gets no more events, and the hook's token is gone.
    alternative: glab api projects/ID/hooks
    match: {request: {method: DELETE, host: *gitlab, path: "*/hooks/*"}}
    examples: {match: [glab api -X DELETE projects/42/hooks/1], pass: [glab api projects/42/hooks/1]}
  - name: glab-api-delete
    severity: high
    fallback: true
    reason: This deletes a branch, runner, package or other part of a GitLab project.
    alternative: glab api PATH
    advice: A GET of the same path shows what it is.
    match:
      request: {method: DELETE, host: *gitlab, path: "!*/notes/*|*/draft_notes/*|*/labels/*|*/award_emoji/*|*/links/*"}
    examples:
      match: [glab api -X DELETE projects/42/repository/branches/topic]
      pass: [glab api -X DELETE projects/42/issues/1/notes/7]
  - name: gitlab-rails-runner-destructive
    severity: critical
    reason: This deletes records straight from GitLab's database, past its delayed deletion.
    alternative: gitlab-backup create
    match:
      program: gitlab-rails
      subcommand: runner|r
      operand: "*.destroy*|*.delete*|*:destroy*|*DestroyService*|*.truncate*|*drop_table*|*DROP *|*TRUNCATE *"
    examples:
      match: [sudo gitlab-rails runner 'Project.destroy_all', gitlab-rails runner -e production 'User.find(7).delete']
      pass: [gitlab-rails runner 'puts Project.count']
  - name: gitlab-rake-destructive
    severity: critical
    reason: This drops or replaces the data of the whole GitLab instance.
    alternative: gitlab-backup create
    match:
      - program: gitlab-rake
        operand: gitlab:setup|gitlab:backup:restore|gitlab:db:drop_tables*|db:drop*|db:reset*|db:schema:load*
      - {program: gitlab-backup, subcommand: restore}
      - {program: gitlab-ctl, subcommand: cleanse|uninstall}
    examples:
      match: [sudo gitlab-rake gitlab:backup:restore BACKUP=1700, gitlab-rake db:drop, gitlab-ctl cleanse]
      pass: [gitlab-rake gitlab:check, gitlab-ctl status]
