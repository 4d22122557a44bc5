// A pull can only read a push that shares a site with it and that can run before it. Time is told by the entry
// function: its statements in reverse postorder, with a whole loop as one moment. No edge leads back in that time, and
// a callee runs at the moments of its calls. A pull's relation is asserted by all pushes up to its last moment.
#include "heapmodel/abstraction/abstraction.hpp"
#include "ir/analysis/call_graph.hpp"
#include "ir/analysis/control_flow.hpp"
#include "ir/analysis/partition.hpp"
#include "ir/analysis/points_to.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

/// Each further relation of a group repeats its earlier pushes.
constexpr std::size_t mostRelationsInGroup = 4;

struct Span {
    std::size_t first = SIZE_MAX;
    std::size_t last = 0;

    void include(const Span& other) { *this = {std::min(first, other.first), std::max(last, other.last)}; }
};

class Separation {
public:
    explicit Separation(Program& program) : program_(program), pointsTo_(program) {}

    void run() {
        findTimes();
        forEachTransfer(
            [&](FunctionId id, const Operand& object, LayoutId, bool, Span) { sites_.join(pointsTo_.of(id, object)); });
        forEachTransfer([&](FunctionId id, const Operand& object, LayoutId layout, bool pushes, Span span) {
            Group& group = groupOf(id, object, layout);
            (pushes ? group.pushTimes : group.pullTimes).insert(pushes ? span.first : span.last);
        });
        const std::vector<Layout> layouts = std::exchange(program_.layouts, {});
        for (auto& [key, group] : groups_) addRelations(group, layouts[key.first]);
        for (FunctionId id = 0; id < program_.functions.size(); ++id) redirect(id);
    }

private:
    struct Group {
        std::set<std::size_t> pushTimes;
        std::set<std::size_t> pullTimes;
        /// By the last moment whose pushes it has.
        std::map<std::size_t, LayoutId> relations;
    };

    void findTimes() {
        const Function& entry = program_.functions[program_.entry];
        const ControlFlow flow(entry);
        std::vector<std::size_t> start(entry.blocks.size());
        std::size_t now = 0;
        spans_.resize(program_.functions.size());
        entryTimes_.resize(entry.blocks.size());
        for (const BlockId id : flow.order()) {
            BlockId loop = flow.loopOf(id);
            while (loop != none && flow.outerLoop(loop) != none) loop = flow.outerLoop(loop);
            start[id] = ++now;
            for (std::size_t i = 0; i <= entry.blocks[id].statements.size(); ++i)
                entryTimes_[id].push_back(loop == none ? ++now : start[loop]);
            if (const auto* call = std::get_if<Call>(&entry.blocks[id].terminator))
                spans_[call->callee].include({entryTimes_[id].back(), entryTimes_[id].back()});
        }
        const CallGraph calls(program_);
        for (auto component = calls.components.rbegin(); component != calls.components.rend(); ++component) {
            Span all;
            for (const FunctionId member : *component) all.include(spans_[member]);
            for (const FunctionId member : *component)
                for (const FunctionId callee : calls.callees[member]) spans_[callee].include(all);
        }
    }

    [[nodiscard]] Span spanOf(FunctionId id, BlockId block, std::size_t index) const {
        return id == program_.entry ? Span{entryTimes_[block][index], entryTimes_[block][index]} : spans_[id];
    }

    void forEachTransfer(const std::function<void(FunctionId, const Operand&, LayoutId, bool, Span)>& visit) const {
        for (FunctionId id = 0; id < program_.functions.size(); ++id)
            for (BlockId block = 0; block < program_.functions[id].blocks.size(); ++block) {
                const std::vector<Statement>& statements = program_.functions[id].blocks[block].statements;
                for (std::size_t i = 0; i < statements.size(); ++i) {
                    if (const auto* pull = std::get_if<Pull>(&statements[i].operation))
                        visit(id, pull->keys.front(), pull->layout, false, spanOf(id, block, i));
                    if (const auto* push = std::get_if<Push>(&statements[i].operation))
                        visit(id, push->keys.front(), push->layout, true, spanOf(id, block, i));
                }
            }
    }

    Group& groupOf(FunctionId id, const Operand& object, LayoutId layout) {
        const Sites& sites = pointsTo_.of(id, object);
        return groups_[{layout, sites.empty() ? none : sites_.groupOf(sites.front())}];
    }

    void addRelations(Group& group, const Layout& layout) {
        // Pulls with no push between them share a relation, which lasts until the next push.
        std::set<std::size_t> ends{SIZE_MAX};
        for (const std::size_t time : group.pullTimes)
            if (const auto next = group.pushTimes.upper_bound(time);
                next != group.pushTimes.end() && ends.size() < mostRelationsInGroup)
                ends.insert(*next - 1);
        for (const std::size_t end : ends) {
            group.relations[end] = static_cast<LayoutId>(program_.layouts.size());
            program_.layouts.push_back(layout);
        }
    }

    void redirect(FunctionId id) {
        for (BlockId block = 0; block < program_.functions[id].blocks.size(); ++block) {
            std::vector<Statement>& statements = program_.functions[id].blocks[block].statements;
            std::vector<Statement> old = std::exchange(statements, {});
            for (std::size_t i = 0; i < old.size(); ++i) {
                const Span span = spanOf(id, block, i);
                if (auto* pull = std::get_if<Pull>(&old[i].operation))
                    pull->layout =
                        groupOf(id, pull->keys.front(), pull->layout).relations.lower_bound(span.last)->second;
                auto* push = std::get_if<Push>(&old[i].operation);
                if (push == nullptr) {
                    statements.push_back(std::move(old[i]));
                    continue;
                }
                for (const auto& [end, relation] : groupOf(id, push->keys.front(), push->layout).relations)
                    if (span.first <= end)
                        statements.push_back({Push{relation, push->keys, push->values}, old[i].position});
            }
        }
    }

    Program& program_;
    PointsTo pointsTo_;
    Partition sites_;                                  ///< Keeps together the sites that one access may reach.
    std::vector<Span> spans_;                          ///< By function.
    std::vector<std::vector<std::size_t>> entryTimes_; ///< By block and statement; the terminator's comes last.
    std::map<std::pair<LayoutId, SiteId>, Group> groups_;
};

} // namespace

void separateRelations(Program& program) {
    Separation(program).run();
}

} // namespace jhorn::heapmodel
