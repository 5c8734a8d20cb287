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
  std::atomic<size_t> next = 0;
};

void* drain(void* shared) {
  Queue& queue = *static_cast<Queue*>(shared);
  for (size_t index = 0; (index = queue.next++) < queue.count;) queue.work(index);
  return nullptr;
}

}  // namespace

void for_each_in_parallel(size_t count, size_t threads, const std::function<void(size_t)>& work) {
  Queue queue{count, work};
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  std::vector<pthread_t> others;
  // When the system allows no more threads, those that it gave do the work.
  for (pthread_t thread{}; others.size() + 1 < std::min(threads, count); others.push_back(thread)) {
    if (pthread_create(&thread, &attributes, drain, &queue) != 0) break;
  }
  pthread_attr_destroy(&attributes);
  drain(&queue);
  for (const pthread_t thread : others) pthread_join(thread, nullptr);
}

}  // namespace guard::scan
