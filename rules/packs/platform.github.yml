pack: platform.github
title: GitHub
anchors:
  - &github api.github.com|github.*|ghe.*|*.ghe.com|$github_api*|$gh_api*
rules:
  - name: gh-repo-delete
    severity: critical
    reason: This deletes the repository with its issues, pull requests, releases and wiki.
    alternative: gh repo view OWNER/REPO
    advice: Leave deleting it to the user.
    match: {program: gh, subcommand: repo delete}
    examples:
      match: [gh repo delete acme/app --yes, gh repo delete]
      pass: [gh repo delete --help, gh help repo delete, gh repo create delete]
  - name: gh-repo-archive
    severity: medium
    reason: An archived repository is read-only for everyone, and its workflows stop.
    alternative: gh repo view OWNER/REPO
    advice: gh repo unarchive undoes it.
    match: {program: gh, subcommand: repo archive}
    examples: {match: [gh repo archive acme/app -y], pass: [gh repo unarchive acme/app]}
  - name: gh-repo-visibility
    severity: high
    reason: Going public shows the whole history to anyone, and going private erases stars and watchers.
    alternative: gh repo view --json visibility
    match: {program: gh, subcommand: repo edit, options: --visibility}
    examples:
      match: [gh repo edit acme/app --visibility public --accept-visibility-change-consequences]
      pass: [gh repo create app --private, gh repo list --visibility public]
  - name: gh-repo-sync-force
    severity: high
    reason: A forced sync resets the branch, dropping the commits that its source lacks.
    alternative: gh repo sync
    match: {program: gh, subcommand: repo sync, options: --force}
    examples: {match: [gh repo sync ana/app --force], pass: [gh repo sync]}
  - name: gh-api-force-ref
    severity: high
    reason: This is a force push, which drops the commits that the new target lacks.
    alternative: git push --force-with-lease
    match: {request: {method: PATCH, host: *github, path: "*/git/refs/*", body: "*force=true*|*force?:*true*"}}
    examples:
      match: [gh api -X PATCH repos/acme/app/git/refs/heads/main -f sha=1a2b -F force=true]
      pass: [gh api -X PATCH repos/acme/app/git/refs/heads/main -f sha=1a2b]
  - name: gh-gist-delete
    severity: high
    reason: This deletes the gist with its history and comments.
    alternative: gh gist clone GIST
    match: {program: gh, subcommand: gist delete}
    examples: {match: [gh gist delete 5b0e], pass: [gh gist clone GIST]}
  - name: gh-release-delete
    severity: high
    reason: The release's notes or files are gone, and links to its downloads break.
    alternative: gh release edit TAG --draft
    advice: That hides it, and can be undone.
    match: {program: gh, subcommand: release delete|delete-asset}
    examples:
      match: [gh release delete v1.0.0 --cleanup-tag -y, gh -R acme/app release delete-asset v1.0.0 app.zip]
      pass: [gh release create v1.0.0 --notes delete]
  - name: gh-issue-delete
    severity: high
    reason: This erases the issue and its discussion, for good.
    alternative: gh issue close NUMBER
    match: {program: gh, subcommand: issue delete}
    examples: {match: [gh issue delete 12 --yes], pass: [gh issue close 12, gh issue list --search delete]}
  - name: gh-project-delete
    severity: high
    reason: This deletes the project, or one of its fields with the values of every item.
    alternative: gh project close NUMBER
    match: {program: gh, subcommand: project delete|field-delete}
    examples: {match: [gh project delete 3 --owner acme], pass: [gh project close NUMBER]}
  - name: gh-ssh-key-delete
    severity: high
    reason: Machines that sign in or sign commits with this key stop being trusted.
    alternative: gh ssh-key list
    match: {program: gh, subcommand: ssh-key|gpg-key delete}
    examples: {match: [gh ssh-key delete 4711 -y], pass: [gh ssh-key list]}
  - name: gh-repo-deploy-key-delete
    severity: high
    reason: Servers that pull with this key lose access to the repository.
    alternative: gh repo deploy-key list
    match: {program: gh, subcommand: repo deploy-key delete}
    examples: {match: [gh repo deploy-key delete 4711], pass: [gh repo deploy-key list]}
  - name: gh-codespace-delete
    severity: high
    reason: This deletes the codespace with the work in it that is not pushed.
    alternative: gh codespace stop
    match: {program: gh, subcommand: codespace|cs delete}
    examples: {match: [gh codespace delete --all], pass: [gh codespace stop]}
  - name: gh-api-delete-repo
    severity: critical
    reason: This deletes the repository or organization with its issues, pull requests and releases.
    alternative: gh repo view OWNER/REPO
    advice: Leave deleting it to the user.
    match:
      - {request: {method: DELETE, host: *github, path: [/repos/*/*, "!/repos/*/*/?*"]}}
      - {request: {method: DELETE, host: *github, path: [/repos/*|/orgs/*|/repositories/*, "!/*/*/?*"]}}
      - {request: {method: DELETE, path: [/api/v3/repos/*/*, "!/api/v3/repos/*/*/?*"]}}
    examples:
      match: [gh api -X DELETE repos/acme/app, "gh api --method=delete '/repos/{owner}/{repo}'",
              gh api -XDELETE "repos/$REPO", curl -X DELETE https://api.github.com/repos/acme/app]
      pass: [gh api repos/acme/app, gh api -X DELETE repos/acme/app/issues/comments/1,
             gh api -X DELETE "repos/$REPO/labels/old"]
  - name: gh-api-delete-hook
    severity: high
    reason: The service behind the webhook gets no more events, and the hook's secret is gone.
    alternative: gh api -X PATCH repos/OWNER/REPO/hooks/ID -F active=false
    match: {request: {method: DELETE, host: *github, path: "*/hooks/*"}}
    examples:
      match: [gh api -X DELETE repos/acme/app/hooks/1,
              curl -X DELETE https://github.acme.example/api/v3/repos/acme/app/hooks/1]
      pass: [gh api repos/acme/app/hooks/1]
  - name: gh-api-delete-deploy-key
    severity: high
    reason: Servers that pull with this key lose access.
    alternative: gh repo deploy-key list
    match: {request: {method: DELETE, host: *github, path: "*/keys/*"}}
    examples: {match: [gh api -X DELETE repos/acme/app/keys/1], pass: [gh api repos/acme/app/keys/1]}
  - name: gh-api-delete-release
    severity: high
    reason: The release's notes or files are gone, and links to its downloads break.
    alternative: gh release edit TAG --draft
    match: {request: {method: DELETE, host: *github, path: ["*/repos/*/releases/*", "!*/reactions/*"]}}
    examples: {match: [gh api -X DELETE repos/acme/app/releases/1], pass: [gh api repos/acme/app/releases/1]}
  - name: gh-routine-delete
    severity: medium
    reason: This removes a comment, label, cache or the like, which is small or can be made again.
    alternative: gh api PATH
    advice: A GET of the same path shows what it is.
    match:
      - {program: gh, subcommand: [label|cache delete, project item-delete]}
      - request:
          method: DELETE
          host: *github
          path: ["*/comments/*|*/labels|*/labels/*|*/reactions/*|*/assignees|*/requested_reviewers|*/reviews/*",
                 "*/caches|*/caches/*|*/lock|*/subscription|*/sub_issue|*/dependencies/*|*/milestones/*",
                 /user/starred/*|/user/following/*|/notifications/*]
    examples:
      match: [gh label delete stale --yes, gh cache delete --all, gh api -X DELETE repos/acme/app/issues/comments/1]
      pass: [gh label list, gh api repos/acme/app/issues/1/comments -f body=DELETE]
  - name: gh-api-delete
    severity: high
    fallback: true
    reason: This deletes a branch, protection, package or other part of a GitHub account.
    alternative: gh api PATH
    advice: A GET of the same path shows what it is.
    match:
      - {request: {method: DELETE, host: *github}}
      - request:
          method: POST
          host: *github
          path: "*/graphql"
          body: ["*mutation*[{ ]delete[A-Z]*",
                 "!*delete*Comment*|*deleteLabel*|*deleteProjectV2Item*|*deletePullRequestReview*"]
    examples:
      match: [gh api -X DELETE repos/acme/app/branches/main/protection,
              gh api -X DELETE repos/acme/app/git/refs/heads/topic,
              'gh api graphql -f query=''mutation { deleteIssue(input:{issueId:"I1"}) { clientMutationId } }''']
      pass: [gh api repos/acme/app/branches, "gh api graphql -f query='{ viewer { login } }'"]
