#include "base/budget.h"

#include <ctime>

#include "base/error.h"
#include "base/strings.h"

namespace guard {
namespace {

constexpr size_t kMaxSteps = 3'000'000;
constexpr int64_t kNanosecondsPerSecond = 1'000'000'000;

// Sanitizers slow the program down tenfold.
#ifdef GUARD_SANITIZED
constexpr int64_t kMaxSeconds = 20;
#else
constexpr int64_t kMaxSeconds = 1;
#endif

}  // namespace

void reach_limit(std::string_view what) { throw Error(ErrorCode::kLimitReached, std::string(what)); }

bool Budget::is_out_of_time() {
  timespec clock{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &clock);
  const int64_t now = clock.tv_sec * kNanosecondsPerSecond + clock.tv_nsec;
  // The clock starts at the first look, which an ordinary command never takes.
  if (!started_) started_ = now;
  return now - *started_ > kMaxSeconds * kNanosecondsPerSecond * static_cast<int64_t>(scale_);
}

void Budget::check() {
  if (spent_ > std::min(ceiling_, kMaxSteps * scale_)) reach_limit("it takes too many steps to evaluate");
  if (is_out_of_time()) reach_limit("it takes too much CPU time to evaluate");
  next_check_ = spent_ + kStepsPerCheck;
}

Budget::Level::Level(Budget& budget) : budget_(budget) {
  if (budget.depth_ >= kMaxSyntaxDepth) reach_limit(cat("it nests more than ", kMaxSyntaxDepth, " levels deep"));
  budget.spend();
  ++budget.depth_;
}

}  // namespace guard
