// Andersen's inclusion-based analysis, with a cell for each field of each site. Only the sites that are new to a node
// travel on from it.
#include "ir/analysis/points_to.hpp"

#include "ir/analysis/call_graph.hpp"
#include "ir/analysis/control_flow.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <map>
#include <utility>

namespace jhorn::ir {

namespace {

/// A sparse bit set: its words that are not zero, in order.
class SiteBits {
public:
    SiteBits() = default;
    explicit SiteBits(SiteId site) : words_{{site / wordSize, std::uint64_t{1} << (site % wordSize)}} {}

    [[nodiscard]] bool isEmpty() const { return words_.empty(); }

    /// Returns the sites that were new.
    SiteBits add(const SiteBits& other) {
        SiteBits fresh;
        auto word = words_.begin();
        for (const auto& [index, bits] : other.words_) {
            word = std::lower_bound(word, words_.end(), Word{index, 0});
            if (word == words_.end() || word->first != index) word = words_.insert(word, {index, 0});
            if ((bits & ~word->second) != 0) fresh.words_.emplace_back(index, bits & ~word->second);
            word->second |= bits;
        }
        return fresh;
    }

    [[nodiscard]] Sites list() const {
        Sites sites;
        for (auto [index, bits] : words_)
            for (; bits != 0; bits &= bits - 1) sites.push_back((index * wordSize) + std::countr_zero(bits));
        return sites;
    }

    auto operator<=>(const SiteBits&) const = default;

private:
    using Word = std::pair<std::uint32_t, std::uint64_t>;
    static constexpr std::uint32_t wordSize = 64;
    std::vector<Word> words_;
};

} // namespace

class PointsToSolver {
public:
    PointsToSolver(const Program& program, PointsTo& result) : program_(program), result_(result) {}

    void solve() {
        result_.sites_.push_back({program_.stringClass});
        for (const Function& function : program_.functions)
            result_.firstNode_.push_back(addNodes(function.variables.size()));
        firstStatic_ = addNodes(program_.statics.size());
        anyString_ = addNodes(1);
        add(anyString_, SiteBits(PointsTo::strings));

        // Callers first, to learn which functions run at most once.
        const CallGraph calls(program_);
        std::vector<bool> calledOnce(program_.functions.size());
        calledOnce[program_.entry] = true;
        for (auto component = calls.components.rbegin(); component != calls.components.rend(); ++component)
            for (const FunctionId id : *component) {
                function_ = id;
                const Function& function = program_.functions[id];
                const bool runsOnce = function.initialiser || (calledOnce[id] && !calls.recursive[id]);
                const ControlFlow flow(function);
                for (const BlockId block : flow.order()) {
                    const bool once = runsOnce && flow.loopOf(block) == none;
                    constrain(function.blocks[block], once);
                    if (const auto* call = std::get_if<Call>(&function.blocks[block].terminator))
                        calledOnce[call->callee] = once && calls.callers[call->callee].size() == 1;
                }
            }
        propagate();
        publish();
    }

private:
    using NodeId = std::uint32_t;

    /// A load into, or a store from, `other`. The field is `none` for an array element.
    struct Access {
        FieldId field;
        NodeId other;
        bool stores;
    };

    struct Node {
        SiteBits sites;
        SiteBits unsent;
        std::vector<NodeId> copies;
        std::vector<Access> accesses;
    };

    NodeId addNodes(std::size_t count) {
        nodes_.resize(nodes_.size() + count);
        return static_cast<NodeId>(nodes_.size() - count);
    }

    template <class Key>
    NodeId nodeFor(std::map<Key, NodeId>& table, const Key& key) {
        const auto [entry, isNew] = table.try_emplace(key);
        if (isNew) entry->second = addNodes(1);
        return entry->second;
    }

    [[nodiscard]] NodeId node(FunctionId function, VariableId variable) const {
        if (program_.functions[function].variables[variable].type != Type::Ref) return none;
        return result_.firstNode_[function] + variable;
    }

    [[nodiscard]] NodeId node(VariableId variable) const { return node(function_, variable); }

    [[nodiscard]] NodeId node(const Operand& operand) const {
        if (operand.type != Type::Ref || operand == null) return none;
        return operand.isConstant() ? anyString_ : node(operand.variable);
    }

    NodeId exitNode(FunctionId function, bool throws, std::size_t index) {
        return nodeFor(exits_, {function, (index * 2) + (throws ? 1 : 0)});
    }

    void add(NodeId id, const SiteBits& sites) {
        Node& target = nodes_[id];
        const SiteBits fresh = target.sites.add(sites);
        if (!fresh.isEmpty() && target.unsent.isEmpty()) worklist_.push_back(id);
        target.unsent.add(fresh);
    }

    void copy(NodeId from, NodeId to) {
        if (from == none || to == none || from == to) return;
        nodes_[from].copies.push_back(to);
        add(to, nodes_[from].sites);
    }

    void access(const Operand& object, FieldId field, NodeId other, bool stores) {
        if (node(object) != none && other != none) nodes_[node(object)].accesses.push_back({field, other, stores});
    }

    [[nodiscard]] FieldId fieldOf(LayoutId layout, std::size_t column) const {
        const std::vector<FieldId>& fields = program_.layouts[layout].fields;
        return fields.empty() ? none : fields[column];
    }

    void constrain(const Operation& operation, bool once) {
        std::visit(Match{
                       [&](const New& s) {
                           add(node(s.result), SiteBits(static_cast<SiteId>(result_.sites_.size())));
                           result_.sites_.push_back({s.type, function_, s.result, once});
                       },
                       [&](const Select& s) {
                           copy(node(s.ifTrue), node(s.result));
                           copy(node(s.ifFalse), node(s.result));
                       },
                       [&](const LoadField& s) { access(s.object, s.field, node(s.result), false); },
                       [&](const StoreField& s) { access(s.object, s.field, node(s.value), true); },
                       [&](const LoadElement& s) { access(s.array, none, node(s.result), false); },
                       [&](const StoreElement& s) { access(s.array, none, node(s.value), true); },
                       [&](const LoadStatic& s) { copy(firstStatic_ + s.variable, node(s.result)); },
                       [&](const StoreStatic& s) { copy(node(s.value), firstStatic_ + s.variable); },
                       [&](const Pull& s) {
                           for (std::size_t i = 0; i < s.results.size(); ++i)
                               access(s.keys[0], fieldOf(s.layout, i), node(s.results[i]), false);
                       },
                       [&](const Push& s) {
                           for (std::size_t i = 0; i < s.values.size(); ++i)
                               access(s.keys[0], fieldOf(s.layout, i), node(s.values[i]), true);
                       },
                       // Any other reference that a statement makes is a String.
                       [&](const auto&) {
                           for (const VariableId result : resultsOf(operation)) copy(anyString_, node(result));
                       },
                   },
                   operation);
    }

    void pass(const std::vector<Operand>& arguments, FunctionId function, BlockId block) {
        const std::vector<VariableId>& parameters = program_.functions[function].blocks[block].parameters;
        for (std::size_t i = 0; i < arguments.size(); ++i) copy(node(arguments[i]), node(function, parameters[i]));
    }

    void leave(const std::vector<Operand>& values, bool throws) {
        for (std::size_t i = 0; i < values.size(); ++i)
            if (node(values[i]) != none) copy(node(values[i]), exitNode(function_, throws, i));
    }

    void resume(FunctionId callee, BlockId block, bool throws) {
        const std::vector<VariableId>& parameters = program_.functions[function_].blocks[block].parameters;
        for (std::size_t i = 0; i < parameters.size(); ++i)
            if (node(parameters[i]) != none) copy(exitNode(callee, throws, i), node(parameters[i]));
    }

    void constrain(const Block& block, bool once) {
        for (const Statement& statement : block.statements) constrain(statement.operation, once);
        forEachEdge(block.terminator, [&](const Edge& edge) { pass(edge.arguments, function_, edge.target); });
        if (const auto* exit = std::get_if<Return>(&block.terminator)) leave(exit->values, false);
        if (const auto* exit = std::get_if<Throw>(&block.terminator)) leave(exit->values, true);
        if (const auto* call = std::get_if<Call>(&block.terminator)) {
            pass(call->arguments, call->callee, 0);
            resume(call->callee, call->returned, false);
            if (call->threw != none) resume(call->callee, call->threw, true);
        }
    }

    [[nodiscard]] bool has(SiteId site, FieldId field) const {
        const ClassId type = result_.sites_[site].type;
        if (site == PointsTo::strings) return false;
        return field == none ? program_.classes[type].elementType == Type::Ref
                             : program_.isSubtype(type, program_.fields[field].owner);
    }

    void propagate() {
        for (; !worklist_.empty(); worklist_.pop_front()) {
            Node& source = nodes_[worklist_.front()];
            const SiteBits fresh = std::exchange(source.unsent, {});
            const Sites listed = source.accesses.empty() ? Sites() : fresh.list();
            for (const Access& use : source.accesses)
                for (const SiteId site : listed) {
                    if (!has(site, use.field)) continue;
                    const NodeId cell = nodeFor(cells_, {site, use.field});
                    copy(use.stores ? use.other : cell, use.stores ? cell : use.other);
                }
            for (const NodeId target : source.copies) add(target, fresh);
        }
    }

    void publish() {
        const NodeId firstField = addNodes(program_.fields.size());
        for (const auto& [key, cell] : cells_)
            if (key.second != none) add(firstField + key.second, nodes_[cell].sites);
        std::map<SiteBits, std::uint32_t> known;
        const auto numberOf = [&](NodeId id) {
            const auto [entry, isNew] = known.try_emplace(nodes_[id].sites, result_.sets_.size());
            if (isNew) result_.sets_.push_back(nodes_[id].sites.list());
            return entry->second;
        };
        for (NodeId id = 0; id < firstStatic_; ++id) result_.nodes_.push_back(numberOf(id));
        for (NodeId id = firstField; id < nodes_.size(); ++id) result_.fields_.push_back(numberOf(id));
    }

    const Program& program_;
    PointsTo& result_;
    FunctionId function_ = none;
    std::deque<Node> nodes_; ///< A deque, so that adding a node keeps references to the others.
    NodeId firstStatic_ = none;
    NodeId anyString_ = none;
    std::map<std::pair<SiteId, FieldId>, NodeId> cells_;
    std::map<std::pair<FunctionId, std::size_t>, NodeId> exits_;
    std::deque<NodeId> worklist_;
};

PointsTo::PointsTo(const Program& program) {
    PointsToSolver(program, *this).solve();
}

const Sites& PointsTo::of(FunctionId function, const Operand& reference) const {
    static const Sites nothing;
    static const Sites literal{strings};
    if (reference.isConstant()) return reference.bits == 0 ? nothing : literal;
    return sets_[nodes_[firstNode_[function] + reference.variable]];
}

bool overlap(const Sites& a, const Sites& b) {
    if (a.size() > b.size()) return overlap(b, a);
    return std::ranges::any_of(a, [&](SiteId site) { return std::ranges::binary_search(b, site); });
}

} // namespace jhorn::ir
