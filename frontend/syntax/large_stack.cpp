// Switching stacks is cheaper than starting a thread, which would also make every later allocation take a lock.
#include "frontend/syntax/large_stack.hpp"

#include <cerrno>
#include <cstddef>
#include <exception>
#include <memory>
#include <system_error>
#include <utility>

#include <sys/mman.h>
#include <ucontext.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
#endif

namespace jhorn::frontend {
namespace {

/// Address space only: pages are touched as the recursion reaches them.
constexpr std::size_t stackBytes = std::size_t{512} << 20;
constexpr std::size_t guardBytes = std::size_t{64} << 10;

struct Job {
    const std::function<void()>& work;
    std::exception_ptr failure;
    const void* callerStack = nullptr;
    std::size_t callerBytes = 0;
};

/// `makecontext` cannot pass a pointer.
thread_local Job* currentJob = nullptr;

// AddressSanitizer must know which stack an exception unwinds.
#ifdef __SANITIZE_ADDRESS__
void announceSwitch(const void* stack, std::size_t bytes, void** saved) {
    __sanitizer_start_switch_fiber(saved, stack, bytes);
}
void confirmSwitch(void* saved, const void** oldStack, std::size_t* oldBytes) {
    __sanitizer_finish_switch_fiber(saved, oldStack, oldBytes);
}
#else
void announceSwitch(const void*, std::size_t, void**) {}
void confirmSwitch(void*, const void**, std::size_t*) {}
#endif

void runCurrentJob() {
    Job& job = *currentJob;
    confirmSwitch(nullptr, &job.callerStack, &job.callerBytes);
    try {
        job.work();
    } catch (...) {
        job.failure = std::current_exception();
    }
    announceSwitch(job.callerStack, job.callerBytes, nullptr);
}

struct Unmap {
    void operator()(void* stack) const { munmap(stack, stackBytes); }
};

std::unique_ptr<void, Unmap> mapStack() {
    void* stack = mmap(nullptr, stackBytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (stack == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "cannot reserve a stack");
    mprotect(stack, guardBytes, PROT_NONE);
    return std::unique_ptr<void, Unmap>(stack);
}

} // namespace

void onLargeStack(const std::function<void()>& work) {
    const auto stack = mapStack();
    ucontext_t caller;
    ucontext_t callee;
    getcontext(&callee);
    callee.uc_stack = {.ss_sp = stack.get(), .ss_flags = 0, .ss_size = stackBytes};
    callee.uc_link = &caller;
    makecontext(&callee, runCurrentJob, 0);

    Job job{work};
    Job* const outerJob = std::exchange(currentJob, &job);
    void* saved = nullptr;
    announceSwitch(stack.get(), stackBytes, &saved);
    swapcontext(&caller, &callee);
    confirmSwitch(saved, nullptr, nullptr);
    currentJob = outerJob;
    if (job.failure) std::rethrow_exception(job.failure);
}

} // namespace jhorn::frontend
