// Andersen's inclusion-based analysis, with a cell for each field of each site. Only the sites that are new to a node
// travel on from it. Variables that must get the same sites share a node: loads of one field from one node, for
// instance.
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

    /// Adds those that are new to `fresh` as well.
    void add(const SiteBits& other, SiteBits& fresh) {
        auto word = words_.begin();
        auto freshWord = fresh.words_.begin();
        for (const auto& [index, bits] : other.words_) {
            word = seek(word, index);
            if ((bits & ~word->second) == 0) continue;
            freshWord = fresh.seek(freshWord, index);
            freshWord->second |= bits & ~word->second;
            word->second |= bits;
        }
    }

    void clear() { words_.clear(); }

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

    /// The word with this index, which is made if there is none from `word` on.
    std::vector<Word>::iterator seek(std::vector<Word>::iterator word, std::uint32_t index) {
        // Two dense sets go in step, and only a sparse one is worth a search.
        if (word != words_.end() && word->first < index) ++word;
        if (word != words_.end() && word->first < index) word = std::lower_bound(word, words_.end(), Word(index, 0));
        return word != words_.end() && word->first == index ? word : words_.insert(word, {index, 0});
    }

    std::vector<Word> words_;
};

constexpr std::uint64_t keyOf(std::uint32_t first, std::uint32_t second) {
    return (std::uint64_t{first} << 32) | second;
}

} // namespace

class PointsToSolver {
public:
    PointsToSolver(const Program& program, PointsTo& result) : program_(program), result_(result) {}

    void solve() {
        result_.sites_.push_back({program_.stringClass});
        for (const Function& function : program_.functions) {
            result_.firstVariable_.push_back(variables_.size());
            variables_.resize(variables_.size() + function.variables.size(), none);
        }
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

    using Table = std::unordered_map<std::uint64_t, NodeId>;

    NodeId nodeFor(Table& table, std::uint64_t key) {
        const auto [entry, isNew] = table.try_emplace(key);
        if (isNew) entry->second = addNodes(1);
        return entry->second;
    }

    [[nodiscard]] bool isReference(FunctionId function, VariableId variable) const {
        return program_.functions[function].variables[variable].type == Type::Ref;
    }

    NodeId node(FunctionId function, VariableId variable) {
        if (!isReference(function, variable)) return none;
        NodeId& id = variables_[result_.firstVariable_[function] + variable];
        if (id == none) id = addNodes(1);
        return id;
    }

    NodeId node(VariableId variable) { return node(function_, variable); }

    NodeId node(const Operand& operand) {
        if (operand.type != Type::Ref || operand == null) return none;
        return operand.isConstant() ? anyString_ : node(operand.variable);
    }

    /// For a variable that gets its sites from `source` alone. Its definition is met before any use.
    void share(VariableId variable, NodeId source) {
        if (isReference(function_, variable)) variables_[result_.firstVariable_[function_] + variable] = source;
    }

    NodeId exitNode(FunctionId function, bool throws, std::size_t index) {
        return nodeFor(exits_, keyOf(function, (index * 2) + (throws ? 1 : 0)));
    }

    void add(NodeId id, const SiteBits& sites) {
        Node& target = nodes_[id];
        const bool isWaiting = !target.unsent.isEmpty();
        target.sites.add(sites, target.unsent);
        if (!isWaiting && !target.unsent.isEmpty()) worklist_.push_back(id);
    }

    void copy(NodeId from, NodeId to) {
        if (from == none || to == none || from == to) return;
        nodes_[from].copies.push_back(to);
        add(to, nodes_[from].sites);
    }

    /// The node that all loads, or all stores, of this field of this object go through.
    NodeId accessNode(const Operand& object, FieldId field, bool stores) {
        const NodeId owner = node(object);
        if (owner == none) return none;
        const std::size_t known = nodes_.size();
        const NodeId id = nodeFor(stores ? stores_ : loads_, keyOf(owner, field));
        if (id >= known) nodes_[owner].accesses.push_back({field, id, stores});
        return id;
    }

    void load(const Operand& object, FieldId field, VariableId result) {
        if (isReference(function_, result)) share(result, accessNode(object, field, false));
    }

    void store(const Operand& object, FieldId field, const Operand& value) {
        if (const NodeId source = node(value); source != none) copy(source, accessNode(object, field, true));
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
                       [&](const LoadField& s) { load(s.object, s.field, s.result); },
                       [&](const StoreField& s) { store(s.object, s.field, s.value); },
                       [&](const LoadElement& s) { load(s.array, none, s.result); },
                       [&](const StoreElement& s) { store(s.array, none, s.value); },
                       [&](const LoadStatic& s) { share(s.result, firstStatic_ + s.variable); },
                       [&](const StoreStatic& s) { copy(node(s.value), firstStatic_ + s.variable); },
                       [&](const Pull& s) {
                           for (std::size_t i = 0; i < s.results.size(); ++i)
                               load(s.keys[0], fieldOf(s.layout, i), s.results[i]);
                       },
                       [&](const Push& s) {
                           for (std::size_t i = 0; i < s.values.size(); ++i)
                               store(s.keys[0], fieldOf(s.layout, i), s.values[i]);
                       },
                       // Any other reference that a statement makes is a String.
                       [&](const auto&) {
                           for (const VariableId result : resultsOf(operation)) share(result, anyString_);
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
            if (isReference(function_, parameters[i])) share(parameters[i], exitNode(callee, throws, i));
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
        for (SiteBits fresh; !worklist_.empty(); worklist_.pop_front(), fresh.clear()) {
            Node& source = nodes_[worklist_.front()];
            std::swap(fresh, source.unsent);
            const Sites listed = source.accesses.empty() ? Sites() : fresh.list();
            for (const Access& use : source.accesses)
                for (const SiteId site : listed) {
                    if (!has(site, use.field)) continue;
                    const NodeId cell = nodeFor(cells_, keyOf(site, use.field));
                    copy(use.stores ? use.other : cell, use.stores ? cell : use.other);
                }
            for (const NodeId target : source.copies) add(target, fresh);
        }
    }

    void publish() {
        const NodeId firstField = addNodes(program_.fields.size());
        for (const auto& [key, cell] : cells_)
            if (const auto field = static_cast<FieldId>(key); field != none)
                add(firstField + field, nodes_[cell].sites);
        std::map<SiteBits, std::uint32_t> known{{SiteBits(), 0}};
        result_.sets_.emplace_back();
        std::vector<std::uint32_t> numbers(nodes_.size(), none);
        const auto numberOf = [&](NodeId id) -> std::uint32_t {
            if (id == none) return 0;
            if (numbers[id] != none) return numbers[id];
            const auto [entry, isNew] = known.try_emplace(std::move(nodes_[id].sites), result_.sets_.size());
            if (isNew) result_.sets_.push_back(entry->first.list());
            return numbers[id] = entry->second;
        };
        for (NodeId id = firstField; id < nodes_.size(); ++id) result_.fields_.push_back(numberOf(id));
        for (NodeId& id : variables_) id = numberOf(id);
        for (auto& [key, id] : cells_) id = numberOf(id);
        result_.variables_ = std::move(variables_);
        result_.cells_ = std::move(cells_);
    }

    const Program& program_;
    PointsTo& result_;
    FunctionId function_ = none;
    std::deque<Node> nodes_; ///< A deque, so that adding a node keeps references to the others.
    NodeId firstStatic_ = none;
    NodeId anyString_ = none;
    std::vector<NodeId> variables_; ///< `none` for one that has no sites.
    Table cells_;                   ///< By site and field.
    Table loads_;                   ///< By the object's node and field, as are the stores.
    Table stores_;
    Table exits_;
    std::deque<NodeId> worklist_;
};

PointsTo::PointsTo(const Program& program) {
    PointsToSolver(program, *this).solve();
    instances_.resize(program.classes.size());
    for (SiteId site = 0; site < sites_.size(); ++site)
        if (sites_[site].type != none)
            for (const ClassId supertype : program.classes[sites_[site].type].supertypes)
                instances_[supertype].push_back(site);
}

const Sites& PointsTo::of(FunctionId function, const Operand& reference) const {
    static const Sites literal{strings};
    if (reference.isConstant()) return reference.bits == 0 ? sets_.front() : literal;
    return sets_[variables_[firstVariable_[function] + reference.variable]];
}

const Sites& PointsTo::ofCell(SiteId site, FieldId field) const {
    const auto cell = cells_.find(keyOf(site, field));
    return sets_[cell == cells_.end() ? 0 : cell->second];
}

Sites PointsTo::instancesAmong(const Sites& sites, ClassId type, bool exact) const {
    const auto [few, many] = std::minmax(sites, instances_[type], [](auto& a, auto& b) { return a.size() < b.size(); });
    Sites found;
    for (const SiteId site : few)
        if ((!exact || sites_[site].type == type) && std::ranges::binary_search(many, site)) found.push_back(site);
    return found;
}

bool overlap(const Sites& a, const Sites& b) {
    if (a.size() > b.size()) return overlap(b, a);
    return std::ranges::any_of(a, [&](SiteId site) { return std::ranges::binary_search(b, site); });
}

} // namespace jhorn::ir
