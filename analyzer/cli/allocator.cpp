// Parsing and lowering make many small, short-lived blocks, and spent a quarter of their time in malloc and free.
// These free lists halve that. The allocator libraries that would do the same cost more to start than a hook call.

#include "cli/allocator.h"

#include <tree_sitter/api.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

#ifdef GUARD_SANITIZED

void guard::share_allocator_with_parser() {}

#else

namespace guard {
namespace {

constexpr size_t kAlignment = 16;
constexpr size_t kHeaderSize = sizeof(size_t);
constexpr size_t kLargestSmall = 512 - kHeaderSize;
constexpr size_t kChunkSize = 16 << 10;

struct FreeBlock {
  FreeBlock* next;
};

struct Pool {
  FreeBlock* free[kLargestSmall / kAlignment + 1];
  char* unused;
  size_t unused_size;
};

thread_local Pool pool;

// Each block has its capacity just before it.
size_t& capacity_of(void* block) { return static_cast<size_t*>(block)[-1]; }

char* from_malloc(size_t size) {
  auto* memory = static_cast<char*>(size < SIZE_MAX / 2 ? std::malloc(size + kAlignment) : nullptr);
  if (memory == nullptr) throw std::bad_alloc();
  return memory + kAlignment;
}

[[gnu::noinline]] void* allocate_new(size_t size) {
  const size_t stride = (size + kHeaderSize + kAlignment - 1) / kAlignment * kAlignment;
  if (size > kLargestSmall) {
    void* block = from_malloc(size);
    capacity_of(block) = size;
    return block;
  }
  if (pool.unused_size < stride) {
    pool.unused = from_malloc(kChunkSize);
    pool.unused_size = kChunkSize;
  }
  void* block = pool.unused;
  pool.unused += stride;
  pool.unused_size -= stride;
  capacity_of(block) = stride - kHeaderSize;
  return block;
}

FreeBlock*& free_list_for(size_t size) { return pool.free[(size + kHeaderSize - 1) / kAlignment]; }

void* allocate(size_t size) {
  FreeBlock* block = size > kLargestSmall ? nullptr : free_list_for(size);
  if (block == nullptr) return allocate_new(size);
  free_list_for(size) = block->next;
  return block;
}

void release(void* block) {
  if (block == nullptr) return;
  if (capacity_of(block) > kLargestSmall) return std::free(static_cast<char*>(block) - kAlignment);
  FreeBlock*& list = free_list_for(capacity_of(block));
  list = new (block) FreeBlock{list};
}

// Out of memory, these end the program, as tree-sitter's own do; the hook then refuses the command.
void* parser_allocate(size_t size) noexcept { return allocate(size); }  // NOLINT(bugprone-exception-escape)

void* parser_allocate_zeroed(size_t count, size_t size) {
  return std::memset(parser_allocate(count * size), 0, count * size);
}

void* parser_reallocate(void* block, size_t size) {
  if (block != nullptr && size <= capacity_of(block)) return block;
  void* larger = parser_allocate(size);
  if (block != nullptr) std::memcpy(larger, block, capacity_of(block));
  release(block);
  return larger;
}

}  // namespace

void share_allocator_with_parser() {
  ts_set_allocator(parser_allocate, parser_allocate_zeroed, parser_reallocate, release);
}

}  // namespace guard

void* operator new(size_t size) { return guard::allocate(size); }
void operator delete(void* block) noexcept { guard::release(block); }
void operator delete(void* block, size_t /*size*/) noexcept { guard::release(block); }

#endif
