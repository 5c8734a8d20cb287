#include "scan/workers.h"

#include <pthread.h>

#include <atomic>
#include <vector>

namespace guard::scan {
namespace {

// The analysis recurses, std::thread cannot ask for a stack, and on macOS it would get 512 KiB.
constexpr size_t kStackBytes = size_t{16} << 20;

struct Queue {
  size_t count;
  const std::function<void(size_t)>& work;
  std::atomic<size_t> taken = 0;
  std::atomic<size_t> taken_from_end = 0;
};

void* drain_from_end(void* shared) {
  Queue& queue = *static_cast<Queue*>(shared);
  while (queue.taken++ < queue.count) queue.work(queue.count - ++queue.taken_from_end);
  return nullptr;
}

}  // namespace

void for_each_from_both_ends(size_t count, size_t threads, const std::function<void(size_t)>& work) {
  Queue queue{count, work};
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  std::vector<pthread_t> others;
  // When the system allows no more threads, those that it gave do the work.
  for (pthread_t thread{}; others.size() + 1 < std::min(threads, count); others.push_back(thread)) {
    if (pthread_create(&thread, &attributes, drain_from_end, &queue) != 0) break;
  }
  pthread_attr_destroy(&attributes);
  for (size_t index = 0; queue.taken++ < count; ++index) work(index);
  for (const pthread_t thread : others) pthread_join(thread, nullptr);
}

}  // namespace guard::scan
