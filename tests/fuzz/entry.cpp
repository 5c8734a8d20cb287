// Under libFuzzer this is its entry point. Otherwise it replays the files of a folder, as regression tests.

#include "base/files.h"
#include "base/paths.h"
#include "fuzz.h"

#ifdef GUARD_FUZZ

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  guard::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}

#else

int main(int argc, char** argv) try {
  const std::vector<std::string> names = guard::list_directory(argc == 2 ? argv[1] : "");
  guard::require(!names.empty(), "the folder of inputs");
  for (const std::string& name : names) guard::fuzz(guard::read_file(guard::join_path(argv[1], name), 1 << 20));
} catch (const std::exception& error) {
  guard::require(false, error.what());
}

#endif
