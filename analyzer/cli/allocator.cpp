// Parsing and lowering make many small, short-lived blocks, and spent a quarter of their time in malloc and free.
// These free lists halve that. The allocator libraries that would do the same cost more to start than a hook call.

#include "cli/allocator.h"

#include <sys/mman.h>
#include <tree_sitter/api.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

#ifdef GUARD_SANITIZED

void guard::set_up_allocator() {}

#else

namespace guard {
namespace {

constexpr size_t kAlignment = 16;
constexpr size_t kHeaderSize = sizeof(size_t);
constexpr size_t kLargestSmall = 512 - kHeaderSize;
constexpr size_t kChunkSize = 16 << 10;
constexpr size_t kBytesInSmallPages = 64 << 10;  // more than an ordinary command takes

struct FreeBlock {
  FreeBlock* next;
};

struct Pool {
  FreeBlock* free[kLargestSmall / kAlignment + 1];
  char* unused;
  size_t unused_size;
  size_t until_huge_page;  // bytes still to be taken from malloc; zero once it has one, and in other threads
};

thread_local Pool pool;

// Each block has its capacity just before it.
size_t& capacity_of(void* block) { return static_cast<size_t*>(block)[-1]; }

// Makes malloc go on in a huge page, where the system grants one. That costs what 47 small pages do, and holds 512.
void move_heap_to_huge_page() {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
  constexpr size_t kHugePage = 2 << 20;
  mallopt(M_MMAP_THRESHOLD, 3 * kHugePage);
  mallopt(M_TRIM_THRESHOLD, 3 * kHugePage);
  // This block is never touched or freed. It only fills the heap up to the next boundary.
  static char* filler = static_cast<char*>(std::malloc(2 * kHugePage));
  if (filler == nullptr) return;
  const size_t gap = kHugePage - reinterpret_cast<uintptr_t>(filler) % kHugePage;
  madvise(filler + gap, kHugePage, MADV_HUGEPAGE);
  filler = static_cast<char*>(std::realloc(filler, gap));
#endif
}

char* from_malloc(size_t size) {
  // A buffer for a policy or a pack is no sign that more will follow.
  const size_t growth = size == kChunkSize || size >= kBytesInSmallPages ? std::min(size, pool.until_huge_page) : 0;
  if (growth > 0 && (pool.until_huge_page -= growth) == 0) move_heap_to_huge_page();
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

void set_up_allocator() {
  pool.until_huge_page = kBytesInSmallPages;
  ts_set_allocator(parser_allocate, parser_allocate_zeroed, parser_reallocate, release);
}

}  // namespace guard

void* operator new(size_t size) { return guard::allocate(size); }
void operator delete(void* block) noexcept { guard::release(block); }
void operator delete(void* block, size_t /*size*/) noexcept { guard::release(block); }

#endif
