// The rewrite system over pulls and pushes.
//
// Every rule keeps the program's runs when pulls and pushes are executed as real reads and writes of a memory that
// allocation leaves undefined. So each pull still reads what some push wrote, which is all that the heap models need.
//
// It ends because each firing removes a pull or push, or replaces one by others that lie in fewer loops, or in as many
// and strictly earlier (pulls) or later (pushes) in reverse postorder: the multiset of their places decreases.
#pragma once

#include "heapmodel/heap_model.hpp"

namespace jhorn::heapmodel {

/// In the order in which they are tried.
enum class Rule : std::uint8_t {
    PushOfPulled,
    PullAfterPull,
    PullAfterPush,
    ForwardAlias,
    PullIntoBranches,
    PullOutOfLoop,
    UnusedPull,
    PushBeforeFill,
    PushAroundLoop,
    PushOutOfBranches,
    PushBeforePush,
    PushAtEnd,
    PushOfDeadObject,
    PushPastCall,
    PushIntoBranches,
};

std::string_view nameOf(Rule rule);

/// Runs the rules on a naively placed program until none fires, and counts them.
void rewriteToFixpoint(ir::Program& program, const Options& options, Statistics& statistics);

class Rewriting;

// Each applies a family of rules throughout one function.
void removeUnchangedPushes(Rewriting& rewriting);
/// `everyObjectIsPushed` holds until the first push has moved, and lets a pull run where none was certain to.
void raisePulls(Rewriting& rewriting, bool everyObjectIsPushed);
void removeUnusedPulls(Rewriting& rewriting);
void removeOverwrittenDefaults(Rewriting& rewriting);
void sinkPushes(Rewriting& rewriting, bool keepsUnread);

} // namespace jhorn::heapmodel
