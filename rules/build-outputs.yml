# A folder by one of these names is build output when a file that fits `beside` lies next to it, and git tracks
# nothing in it. Markers and `rebuildable_paths` rely on this.
- folders: [node_modules, dist, build, out, coverage, .next, .nuxt, .svelte-kit, .astro, .angular, .turbo, .vite,
            .parcel-cache, .nyc_output, .docusaurus, storybook-static]
  beside: package.json
- {folders: target, beside: [Cargo.toml, pom.xml, build.sbt, project.clj]}
- {folders: [build, .gradle], beside: [build.gradle, build.gradle.kts, settings.gradle, settings.gradle.kts]}
- {folders: [build, build-*, cmake-build-*, builddir], beside: [CMakeLists.txt, meson.build]}
- {folders: [build, dist, "*.egg-info", .tox, .nox, htmlcov], beside: [pyproject.toml, setup.py, setup.cfg, tox.ini]}
- {folders: [.venv, venv], beside: [pyproject.toml, requirements*.txt, Pipfile, setup.py]}
- {folders: [__pycache__, .pytest_cache, .mypy_cache, .ruff_cache], beside: "*"}
- {folders: vendor, beside: [composer.json, go.mod]}
- {folders: [bin, obj], beside: ["*.csproj", "*.fsproj", "*.vbproj"]}
- {folders: [_build, deps], beside: mix.exs}
- {folders: _build, beside: [dune-project, rebar.config, conf.py]}
- {folders: .build, beside: Package.swift}
- {folders: Pods, beside: Podfile}
- {folders: [build, .dart_tool], beside: pubspec.yaml}
- {folders: [dist-newstyle, .stack-work], beside: ["*.cabal", stack.yaml]}
- {folders: [zig-out, .zig-cache], beside: build.zig}
