#include "heapmodel/abstraction/live_numbers.hpp"

#include "ir/analysis/definitions.hpp"
#include "ir/analysis/liveness.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <set>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

constexpr std::size_t mostNumbers = 12;

class Search {
public:
    explicit Search(const Function& function)
        : function_(function), flow_(function), definitions_(findDefinitions(function, flow_)),
          liveOnEntry_(liveOnEntry(function, flow_)) {}

    std::map<VariableId, std::vector<Operand>> run() {
        for (const BlockId id : flow_.order()) walkBack(function_.blocks[id]);
        return std::move(found_);
    }

private:
    static const Pull* asPullOfElement(const Statement& statement) {
        const auto* pull = std::get_if<Pull>(&statement.operation);
        return pull != nullptr && pull->keys.size() > 1 ? pull : nullptr;
    }

    void walkBack(const Block& block) {
        if (std::ranges::none_of(block.statements, asPullOfElement)) return;
        std::set<VariableId> live;
        const auto use = [&](const Operand& operand) {
            if (!operand.isConstant()) live.insert(operand.variable);
        };
        forEachSuccessor(block.terminator,
                         [&](BlockId next) { live.insert(liveOnEntry_[next].begin(), liveOnEntry_[next].end()); });
        forEachOperand(block.terminator, use);
        for (auto statement = block.statements.rbegin(); statement != block.statements.rend(); ++statement) {
            for (const VariableId result : resultsOf(statement->operation)) live.erase(result);
            if (const Pull* pull = asPullOfElement(*statement)) found_[pull->results.front()] = numbersAmong(live);
            forEachOperand(statement->operation, use);
        }
    }

    [[nodiscard]] std::vector<Operand> numbersAmong(const std::set<VariableId>& live) const {
        std::map<std::tuple<std::uint32_t, std::uint32_t, VariableId>, Operand> byTime;
        for (const VariableId variable : live) {
            const auto* made = operationAt<New>(function_, definitions_[variable]);
            const Operand number = made != nullptr && made->length ? *made->length : function_.operand(variable);
            if (number.isConstant() || number.type > Type::Long) continue;
            const Point at = definitions_[number.variable];
            byTime[{flow_.rank(at.block), at.step, number.variable}] = number;
        }
        while (byTime.size() > mostNumbers) byTime.erase(byTime.begin());
        std::vector<Operand> numbers;
        numbers.reserve(byTime.size());
        for (const auto& [time, number] : byTime) numbers.push_back(number);
        return numbers;
    }

    const Function& function_;
    ControlFlow flow_;
    std::vector<Point> definitions_;
    std::vector<std::vector<VariableId>> liveOnEntry_;
    std::map<VariableId, std::vector<Operand>> found_;
};

} // namespace

std::map<VariableId, std::vector<Operand>> findNumbersAtPulls(const Function& function) {
    return Search(function).run();
}

} // namespace jhorn::heapmodel
