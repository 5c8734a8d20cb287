// In each sample, `¶` stands where a finding must start. Nothing else in it may be one.

#include <gtest/gtest.h>

#include "base/strings.h"
#include "scan/scanner.h"

namespace guard::scan {
namespace {

constexpr std::string_view kMark = "¶";

std::string place(const Position& position) { return cat(position.line, ':', position.column, ' '); }

FileResult scanned(std::string_view path, std::string_view content) {
  static const Scanner scanner(default_policy());
  return scanner.scan(path, content);
}

// Also as Windows would save it.
void expect_marked(std::string_view path, std::string sample, Severity from = Severity::kHigh) {
  std::string expected;
  for (size_t at = 0; (at = sample.find(kMark)) != std::string::npos; sample.erase(at, kMark.size())) {
    expected += place(position_in(sample, at));
  }
  for (const std::string& content : {sample, "\xEF\xBB\xBF" + replace_all(sample, "\n", "\r\n")}) {
    const FileResult result = scanned(path, content);
    std::string found;
    for (const Hit& hit : result.hits) found += hit.severity >= from ? place(hit.start) : "";
    EXPECT_EQ(found, expected) << content;
    for (const Problem& problem : result.problems) ADD_FAILURE() << problem.message << " in\n" << content;
  }
}

void expect_critical(std::string sample) { expect_marked("run.sh", std::move(sample), Severity::kCritical); }

std::string problem_in(std::string_view path, std::string_view content) {
  const FileResult result = scanned(path, content);
  return result.problems.empty() ? "" : cat(result.problems[0].line, ": ", result.problems[0].message);
}

TEST(ScanFormats, ChoosesByShebangThenByPath) {
  const auto name = [](std::string_view path, std::string_view head = "") {
    const Format* format = format_of(path, head);
    return format == nullptr ? "" : format->name;
  };
  EXPECT_EQ(name("bin/tool", "#!/usr/bin/env -S bash -e\n"), "shell");
  EXPECT_EQ(name("tool.sh", "#! /usr/bin/python3.11\r\n"), "python");
  EXPECT_EQ(name("debian/rules", "#!/usr/bin/make -f\n"), "make");
  EXPECT_EQ(name("RUN.SH"), "shell");
  EXPECT_EQ(name("a/.github/workflows/ci.yaml"), "github-actions");
  EXPECT_EQ(name("Dockerfile.dev"), "dockerfile");
  for (const char* other : {"dockerfile.go", "Dockerfile.dockerignore", "Makefile.PL", "ci.yml", "README.md"}) {
    EXPECT_EQ(name(other), "") << other;
  }
}

TEST(ScanFormats, Shell) {
  expect_marked("run.sh", R"(# rm -rf / in caf)"
                          "\xE9"
                          R"(
echo "rm -rf /"; é=1; ¶git reset --hard
cat <<END
rm -rf /
END
never_called() { sudo ¶rm -rf /etc; }
bash -c 'ls; ¶rm -rf ~'
)");
}

TEST(ScanFormats, ShellFailurePaths) {
  expect_critical("¶rm -rf \"$DIR/\"*\n");
  expect_critical("cd \"$x\"; ¶rm -rf *\n");
  expect_critical("cd build || echo failed\n¶rm -rf *\n");
  expect_critical("#!/bin/sh -e\ncd build\nrm -rf *\n");
  expect_critical("#!/bin/sh -u\nrm -rf \"$DIR\"/*\n");
  expect_critical(". ./lib.sh\ncd build || die 'no build'\nrm -rf *\n");
  expect_critical(". ./lib.sh\nif [ -z \"$D\" ]; then usage; fi\nrm -rf \"$D\"/*\n");
  expect_critical(". ./lib.sh\ncd build || { log_error x; ¶rm -rf /etc; }\n");
  expect_critical(". ./lib.sh\ncd build || echo failed\n¶rm -rf *\n");
  expect_critical("cd build || die 'never defined'\n¶rm -rf *\n");
}

TEST(ScanFormats, PythonAndJavaScript) {
  expect_marked("a.py", "import shutil\nprint('shutil.rmtree(\"/\")')\ndef f():\n    ¶shutil.rmtree('/etc')\n");
  expect_marked("a.js", "const fs = require('fs');\n// fs.rmSync('/')\n  ¶fs.rmSync('/etc', {recursive: true});\n");
}

TEST(ScanFormats, TypeScript) {
  for (const char* path : {"a.ts", "a.js"}) {
    expect_marked(path, "import {rmSync} from 'fs';\nconst d: string = '/etc'; ¶rmSync(d, {recursive: true});\n");
  }
}

TEST(ScanFormats, PackageJson) {
  expect_marked("package.json", R"({
	"description": "rm -rf /",
	"config": {"scripts": {"x": "rm -rf /"}},
	"scripts": {
		"//": "rm -rf /",
		"a": "echo \"é\u00e9\ud83d\ude00\\n\" \/ && ¶rm -rf \/etc\n¶git reset --hard",
		"b": "echo 'rm -rf /'"
	}
})");
}

TEST(ScanFormats, Dockerfile) {
  expect_marked("Dockerfile", R"(ARG BRANCH=main
FROM debian AS base
LABEL note="git push --force"
ARG BRANCH
ENV FLAG="--force" OTHER='a b'
RUN rm -rf /var/lib/apt/lists/* /tmp/* && git reset --hard
RUN --mount=type=cache,target=/c true \
# git push --force
    && ¶git push $FLAG origin "$BRANCH"
run ["sh", "-c", "echo \"a\"; ¶git push -f"]
RUN ["echo", "a; git push -f"]
COPY <<EOF /notes
RUN git push -f
EOF
RUN <<EOF
ls
¶git push -f
EOF
RUN cat <<-'A' >/a && bash <<B
	git push -f
	A
¶git push -f
B
FROM base
RUN ¶git push $FLAG
WORKDIR /etc
HEALTHCHECK --interval=5s CMD ¶rm -rf *
ENTRYPOINT ["sh", "-c"]
CMD ["¶rm -rf /"]
FROM debian
RUN git push $FLAG
ENTRYPOINT ["echo"]
CMD ["rm", "-rf", "/"]
)");
  expect_marked("Dockerfile", "# escape=`\nFROM a\nRUN ls `\n  && ¶git push -f\n");
}

TEST(ScanFormats, Makefile) {
  expect_marked("Makefile", R"(# rm -rf /
NOTE = rm -rf /
OUT := build
SPACED := build # make keeps the space before this comment
WIPE = rm -rf $(LATER)
VERSION := $(shell ¶git reset --hard)
define two
@echo one
rm -rf /usr
endef
export DEST = out
clean: ; ¶rm -rf /etc
	@echo $(NOTE)
	-@¶$(RM) -r $(UNSET)/*
	rm -rf $(OUT)/* $$DEST/* $@/*

ifdef X
	cd $(OUT) && \
	  rm -rf * && ¶rm -rf $$UNSET/*
endif
	¶rm -rf $(SPACED)/*
	cd $(OUT)
	¶rm -rf *
	¶$(WIPE)
	¶$(two)
LATER = /
)",
                Severity::kCritical);
  expect_marked("Makefile", ".ONESHELL:\n.SHELLFLAGS = -ec\nall:\n\tcd out\n\trm -rf *\n", Severity::kCritical);
  expect_marked("Makefile", "include config.mk\nall:\n\trm -rf $(OUT)/*\n", Severity::kCritical);
  expect_marked("Makefile", "all:\n\tfor a in b; do\\\n\t\t¶rm -rf /; done\n");
  expect_marked("Makefile", ".RECIPEPREFIX = >\nall:\n> ¶rm -rf /\n");
}

TEST(ScanFormats, MakefileFunctions) {
  expect_marked("Makefile", R"(override export TOP = /etc
wipe = rm -rf $(1)/*
loop = $(call loop,$(1))
d = /usr
all:
	¶rm -rf $$TOP
	$(Q)¶rm -rf /etc
	¶$(call wipe,$(UNSET))
	$(call wipe,$(subst a,b,c),/etc)
	$(call loop,a) $(call elsewhere,a)/*
	rm -rf $(call elsewhere)/*
	¶$(if $(UNSET),rm -rf /etc)
	$(if $(UNSET),rm -rf $(UNSET)/*)
	$(if $(d),ls,rm -rf /etc)
	¶$(if ,ls,rm -rf /etc a,b)
	¶$(foreach d,out /etc,rm -rf $(d);)
	$(foreach d,out $(UNSET),rm -rf $(d)/*;)
	¶rm -rf $(d)
)",
                Severity::kCritical);
}

TEST(ScanFormats, MakefileConditions) {
  expect_marked("Makefile", R"(LATE = out
EMPTY =
GONE = /etc
ifdef X
EARLY = /etc
LATE = /etc
EMPTY = out
else
EARLY = out
endif
GONE = out
all:
	¶rm -rf $(EARLY)
	¶rm -rf $(LATE)
	rm -rf $(EMPTY)/* $(GONE)
)",
                Severity::kCritical);
}

TEST(ScanFormats, GithubActions) {
  expect_marked(".github/workflows/ci.yml", R"(name: git push -f é
env: {FLAG: --force}
jobs:
  build:
    steps:
      - name: git push -f
        with: {run: git push -f}
      - run: rm -rf "$DIR"/* /usr/share/dotnet
      - run: &push ¶git push ${{ env.FLAG }} ${{ github.ref }}
      - run: *push
      - run: |  # git push -f
          echo "git push -f"

          if true; then
            ¶git push $FLAG
          fi
      - run: >-
          echo a &&
          ¶git push
          -f
      - run: "echo \"\x41\" \
          \t&& ¶git push -f"
      - run: 'echo ''a''; ssh host ''¶rm -rf /etc'''
      - run: ls;
          ¶git push -f
      - shell: python
        run: |
          import os
          print("git push -f")
          os.system("¶git push -f")
)");
  expect_marked("action.yml", "runs:\n  steps:\n    - shell: bash\n      run: ¶git push -f\n");
}

TEST(ScanFormats, GitlabCi) {
  expect_marked(".gitlab-ci.yml", R"(variables:
  script: git push -f
.base:
  before_script:
    - FLAG=--force
  script: [ls]
deploy:
  extends: .base
  script:
    - rm -rf /var/lib
    - !reference [.base, script]
    - echo git push -f
    - - ¶git push $FLAG
  after_script:
    - git push $FLAG
    - |
      ¶git push -f
)");
}

TEST(ScanFormats, CircleCi) {
  expect_marked(".circleci/config.yml", R"(jobs:
  build:
    description: git push -f
    steps:
      - checkout
      - run: ¶git push -f << parameters.remote >>
      - when:
          steps:
            - run:
                name: git push -f
                command: |
                  cat \<<END
                  git push -f
                  END
                  rm -rf ~/*; ¶git push -f
)");
}

TEST(ScanFormats, AzurePipelines) {
  expect_marked("azure-pipelines.yml", R"(variables:
  - {name: push.flag, value: --force}
steps:
  - script: ¶git push $(Push.Flag)
    displayName: git push -f
    env: {script: git push -f}
  - ${{ if true }}:
      - bash: rm -rf $(Build.Sources)/*; ¶git push -f
  - task: Bash@3
    inputs:
      script: ¶git push -f
)");
}

TEST(ScanFormats, Compose) {
  expect_marked("compose.yaml", R"(services:
  a:
    labels: {command: rm -rf /}
    command: sh -c '¶rm -rf $$DIR/*; rm -rf ${OUT:-out}/* $$SET/*'
    environment: [SET=/data/cache]
  b:
    entrypoint: [sh, -c]
    command:
      - echo rm -rf /; ¶rm -rf /etc
    healthcheck:
      test: [CMD, ¶rm, -rf, /]
  c:
    command: [echo, "; rm -rf /"]
)",
                Severity::kCritical);
}

TEST(ScanFormats, Terraform) {
  expect_marked("main.tf", R"(resource "null_resource" "a" {
  triggers = { command = "rm -rf /" }
  # provisioner "local-exec" { command = "rm -rf /" }
  /* provisioner "local-exec" { command = "rm -rf /" } */
  provisioner "local-exec" { command = "echo \"${lookup(var.a, "}")}\" $${B} && ¶rm -rf /etc" }
  provisioner "local-exec" {
    environment = { OUT = "build" }
    command     = <<-EOT
      cat <<END
      rm -rf /
      END
      rm -rf $OUT/* ${var.dir}/*; ¶git reset --hard
    EOT
  }
  provisioner "local-exec" {
    command = (
      "¶rm -rf /var"
    )
  }
  provisioner "remote-exec" {
    inline = [
      "cd /",
      "sudo ¶rm -rf usr",
    ]
  }
}
)",
                Severity::kCritical);
}

TEST(ScanFormats, CommentSilencesItsOwnLine) {
  expect_marked("run.sh", R"(rm -rf /etc  # guard-ok: a throwaway chroot
¶rm -rf /usr
¶rm -rf /var  # guard-ok:
¶rm -rf /bin; echo "# guard-ok: only data"
rm -rf \
  /lib  # guard-ok: continued
)");
  expect_marked("a.js", "require('fs').rmSync('/', {recursive: true});  // guard-ok: a test\n");
}

TEST(ScanFormats, CommentInAStringSilencesOnlyCodeInThatString) {
  expect_marked("run.sh", R"(echo "end it with # guard-ok: why"; ¶rm -rf /etc
sh -c 'rm -rf /usr # guard-ok: a chroot'
echo "a # guard-ok: data"; rm -rf /var  # guard-ok: a chroot
rm -rf /bin  # destructive-guard-ok: a chroot
)");
  expect_marked("a.py", "import shutil\n¶shutil.rmtree('/etc'); print('a # guard-ok: data')\n");
}

TEST(ScanFormats, GitlabSetsGlobalVariablesOnce) {
  std::string variables = "variables:\n";
  for (int i = 0; i < 600; ++i) variables += cat("  V", i, ": --force\n");
  expect_marked(".gitlab-ci.yml", variables + "after_script: [¶git push $V0]\na: {script: [¶git push $V599]}\n");
}

TEST(ScanFormats, GithubKnowsWindowsAmongLabels) {
  expect_marked(".github/workflows/ci.yml", R"(jobs:
  a:
    runs-on: [self-hosted, Windows]
    steps:
      - run: if ($env:A -eq 1) { ¶git push -f }
)");
}

TEST(ScanFormats, TerraformScansWhatPrecedesAFault) {
  const std::string block = "provisioner = 1\nprovisioner \"local-exec\" {\n  command = \"rm -rf /etc\"\n";
  for (const char* rest : {"}\na = \"b\n", "}\n/*/", ""}) {
    const FileResult result = scanned("a.tf", block + rest);
    EXPECT_EQ(result.hits.size(), 1) << rest;
    EXPECT_EQ(result.problems.size(), 1) << rest;
  }
}

TEST(ScanFormats, PlacesFindingsFarIntoALongLine) {
  std::string line = "echo";
  for (int i = 0; i < 700; ++i) line += " é€";
  expect_marked("run.sh", cat(line, "\n", line, "; ¶git reset --hard; ", line, "; ¶git push -f\n"));
}

TEST(ScanFormats, ReportsWhatItCannotUnderstand) {
  EXPECT_EQ(problem_in("a.sh", "ls\nfi\n"), "2: not valid bash, so a command here may be missed");
  EXPECT_EQ(problem_in("a.sh", std::string("\xFF\xFEl\0s\0", 6)), "0: this is UTF-16 or binary; save it as UTF-8");
  EXPECT_TRUE(contains(problem_in("a.sh", "# a\rrm -rf /\r"), "CR alone"));
  EXPECT_EQ(problem_in("a.tf", "a = \"b\n"), "0: invalid HCL: a string never ends");
  EXPECT_EQ(problem_in("Dockerfile", "FROM a\nRUN <<END\nls\n"), "0: heredoc END never ends");
  EXPECT_EQ(problem_in("notes.txt", "ls"), "0: not a kind of file that can be scanned");
  EXPECT_EQ(problem_in("action.yml", "runs:\n  steps:\n  - {shell: 'julia {0}', run: x}\n"),
            "3: this code is for an interpreter that is not known");
  EXPECT_EQ(
      problem_in("a.sh", replace_all(std::string(20, '.'), ".", "eval ") + "ls").find("0: the analysis did not finish"),
      0);
  EXPECT_TRUE(contains(problem_in("package.json", "{\"scripts\": "), "invalid JSON"));
  EXPECT_TRUE(contains(problem_in("compose.yml", "a: [\n"), "invalid YAML"));
}

TEST(ScanFormats, BoundsWhatVariablesExpandTo) {
  std::string makefile = "a0 = x\n";
  std::string dockerfile = "FROM a\nENV a0=x\n";
  for (int i = 0; i < 60; ++i) {
    makefile += cat('a', i + 1, " = $(a", i, ")$(a", i, ")\n");
    dockerfile += cat("ENV a", i + 1, "=${a", i, "}${a", i, "}\n");
  }
  EXPECT_TRUE(contains(problem_in("Makefile", makefile + "all:\n\techo $(a60)\n"), "too m"));
  EXPECT_TRUE(contains(problem_in("Makefile", makefile + "x = $(foreach x,a,$(a60))\nall:\n\t$(x)\n"), "too m"));
  expect_marked("Dockerfile", dockerfile + "RUN ¶git push -f $a60\n");
}

}  // namespace
}  // namespace guard::scan
