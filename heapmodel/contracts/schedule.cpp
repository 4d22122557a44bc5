#include "heapmodel/contracts/schedule.hpp"

#include "ir/analysis/components.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace jhorn::heapmodel::contracts {
namespace {

/// Virtual calls tie much of a large code base into one cycle, whose fixpoint would be slow and say little.
constexpr std::size_t largestCycle = 12;

/// A few files may reach most of a large tree. Only the nearest methods of the rest are analysed: this many, and one
/// for every four that were given.
constexpr std::size_t spareMethods = 1500;

} // namespace

void Schedule::findCallees(const ir::CodeBase& code, const Library& library, const std::vector<ir::FunctionId>& roots) {
    std::vector<ir::FunctionId> reached = roots;
    std::vector<bool> isReached(callees_.size());
    for (const ir::FunctionId root : roots) isReached[root] = true;
    std::size_t room = spareMethods + roots.size() / 4;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        std::vector<ir::FunctionId>& callees = callees_[reached[next]];
        for (const ir::Block& block : code.program.functions[reached[next]].blocks) {
            const auto* call = std::get_if<ir::Call>(&block.terminator);
            if (call == nullptr) continue;
            const ir::Method& method = code.methods[call->callee];
            if (!hasBody(method) || library.behaviourOf(call->callee) != Library::Behaviour::Other) continue;
            if (!isReached[call->callee]) {
                if (method.kind == ir::Method::Kind::Source && room == 0) continue;
                if (method.kind == ir::Method::Kind::Source) --room;
                isReached[call->callee] = true;
                reached.push_back(call->callee);
            }
            callees.push_back(call->callee);
        }
        std::ranges::sort(callees);
        callees.erase(std::ranges::unique(callees).begin(), callees.end());
    }
}

void Schedule::findCallers(const ir::CodeBase& code) {
    std::vector<bool> isMissed(callees_.size());
    hasAllCallers_.resize(callees_.size());
    for (ir::FunctionId caller = 0; caller < callees_.size(); ++caller)
        for (const ir::Block& block : code.program.functions[caller].blocks)
            if (const auto* call = std::get_if<ir::Call>(&block.terminator)) {
                if (!uses(caller, call->callee)) isMissed[call->callee] = true;
                hasAllCallers_[call->callee] = code.methods[call->callee].isPrivate && !isMissed[call->callee];
            }
}

Schedule::Schedule(const ir::CodeBase& code, const Library& library, const std::vector<ir::FunctionId>& roots)
    : callees_(code.program.functions.size()) {
    findCallees(code, library, roots);

    // Cut the calls that close the longest ways round first, so that small recursions survive.
    ir::Components components(callees_, roots);
    for (std::uint32_t span = largestCycle;; span /= 2) {
        bool wasCut = false;
        for (const std::vector<ir::FunctionId>& members : components.members) {
            if (members.size() <= largestCycle) continue;
            wasCut = true;
            for (const ir::FunctionId caller : members)
                std::erase_if(callees_[caller], [&](ir::FunctionId callee) {
                    return components.postorder[callee] > components.postorder[caller] + span;
                });
        }
        if (!wasCut) break;
        components = ir::Components(callees_, roots);
    }
    findCallers(code);
    groups_ = std::move(components.members);
    for (std::vector<ir::FunctionId>& group : groups_)
        std::ranges::sort(group, {}, [&](ir::FunctionId member) { return components.postorder[member]; });
}

bool Schedule::uses(ir::FunctionId caller, ir::FunctionId callee) const {
    return std::ranges::binary_search(callees_[caller], callee);
}

std::size_t Schedule::functionCount() const {
    std::size_t count = 0;
    for (const std::vector<ir::FunctionId>& group : groups_) count += group.size();
    return count;
}

void Schedule::run(unsigned threads, const std::function<void(const std::vector<ir::FunctionId>&)>& work) const {
    std::vector<std::size_t> groupOf(callees_.size());
    std::vector<std::vector<std::size_t>> users(groups_.size());
    std::vector<std::size_t> awaited(groups_.size());
    std::vector<std::size_t> ready;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        for (const ir::FunctionId member : groups_[group]) groupOf[member] = group;
        for (const ir::FunctionId member : groups_[group])
            for (const ir::FunctionId callee : callees_[member])
                if (groupOf[callee] != group) {
                    users[groupOf[callee]].push_back(group);
                    ++awaited[group];
                }
        if (awaited[group] == 0) ready.push_back(group);
    }

    std::mutex mutex;
    std::condition_variable changed;
    std::size_t running = 0;
    std::exception_ptr failure;
    const auto serve = [&] {
        for (std::unique_lock lock(mutex);;) {
            changed.wait(lock, [&] { return !ready.empty() || running == 0; });
            if (ready.empty() || failure) return;
            const std::size_t group = ready.back();
            ready.pop_back();
            ++running;
            lock.unlock();
            try {
                work(groups_[group]);
                lock.lock();
                for (const std::size_t user : users[group])
                    if (--awaited[user] == 0) ready.push_back(user);
            } catch (...) {
                lock.lock();
                failure = std::current_exception();
            }
            --running;
            changed.notify_all();
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t count = 1; count < std::min<std::size_t>(threads, groups_.size()); ++count)
            helpers.emplace_back(serve);
        serve();
    }
    if (failure) std::rethrow_exception(failure);
}

} // namespace jhorn::heapmodel::contracts
