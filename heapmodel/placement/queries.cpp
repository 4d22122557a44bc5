// A call of `jhorn.Shape` becomes a Query if its field names are literals and every object that it can reach has those
// fields, so that it can neither throw nor mean different fields. Other calls stay as the Java code that they are.
#include "heapmodel/placement/placement.hpp"
#include "ir/passes/editing.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

std::optional<Query::Kind> kindOf(const Function& function) {
    static const std::map<std::string, Query::Kind> kinds{
        {"Shape.isTree", Query::Kind::IsTree},     {"Shape.isSorted", Query::Kind::IsSorted},
        {"Shape.size", Query::Kind::Size},         {"Shape.contains", Query::Kind::Contains},
        {"Shape.snapshot", Query::Kind::Snapshot}, {"Snapshot.unchanged", Query::Kind::Unchanged}};
    const auto entry = kinds.find(function.name);
    return function.origin == Origin::Library && entry != kinds.end() ? std::optional(entry->second) : std::nullopt;
}

/// The elements of an array that the block makes and fills, if only its call uses it besides.
std::optional<std::vector<Operand>> elementsOf(const Block& block, const Operand& array, std::size_t uses) {
    std::optional<Operand> length;
    std::vector<Operand> elements;
    for (const Statement& statement : block.statements) {
        if (const auto* s = std::get_if<New>(&statement.operation); s != nullptr && s->result == array.variable)
            length = s->length;
        const auto* store = std::get_if<StoreElement>(&statement.operation);
        if (store != nullptr && store->array == array && store->index == constant(Type::Int, std::ssize(elements)))
            elements.push_back(store->value);
    }
    const bool known = length == constant(Type::Int, std::ssize(elements)) && uses == elements.size() + 1;
    return known ? std::optional(elements) : std::nullopt;
}

/// Leaves the array dead.
void dropFilling(Block& block, const Operand& array) {
    std::erase_if(block.statements, [&](const Statement& statement) {
        const auto* store = std::get_if<StoreElement>(&statement.operation);
        return store != nullptr && store->array == array;
    });
}

class QueryFinder {
public:
    explicit QueryFinder(Program& program) : program_(program), pointsTo_(program) {}

    void run() {
        std::vector<std::tuple<FunctionId, BlockId, Query>> found;
        bool allSnapshots = true;
        for (FunctionId id = 0; id < program_.functions.size(); ++id)
            for (BlockId block = 0; block < program_.functions[id].blocks.size(); ++block) {
                const auto* call = std::get_if<Call>(&program_.functions[id].blocks[block].terminator);
                const std::optional<Query::Kind> kind =
                    call != nullptr ? kindOf(program_.functions[call->callee]) : std::nullopt;
                if (const std::optional<Query> query = kind ? decode(id, block, *kind) : std::nullopt)
                    found.emplace_back(id, block, *query);
                else if (kind == Query::Kind::Snapshot)
                    allSnapshots = false;
            }
        // `unchanged` does not say which snapshot it means.
        for (const auto& [id, block, query] : found)
            if (allSnapshots || query.kind < Query::Kind::Snapshot) replaceCall(id, block, query);
    }

private:
    [[nodiscard]] FieldId fieldNamed(SiteId site, const Operand& name) const {
        if (!name.isConstant() || name == null) return none;
        for (const FieldId field : fieldsOf(program_, pointsTo_.sites()[site].type))
            if (std::ranges::equal(
                    program_.fields[field].name, program_.strings[name.bits - 1],
                    [](char byte, char16_t unit) { return unit < 0x80 && static_cast<unsigned char>(byte) == unit; }))
                return field;
        return none;
    }

    /// The fields that the names mean in every object that they lead to from the roots.
    [[nodiscard]] std::optional<std::vector<FieldId>> resolve(Sites pending, const std::vector<Operand>& names) const {
        std::optional<std::vector<FieldId>> meant;
        for (std::set<SiteId> seen(pending.begin(), pending.end()); !pending.empty();) {
            const SiteId site = pending.back();
            pending.pop_back();
            std::vector<FieldId> fields;
            for (const Operand& name : names) {
                fields.push_back(site == PointsTo::strings ? none : fieldNamed(site, name));
                if (fields.back() == none || std::ranges::count(fields, fields.back()) > 1) return std::nullopt;
                for (const SiteId next : pointsTo_.ofField(fields.back()))
                    if (seen.insert(next).second) pending.push_back(next);
            }
            if (fields.empty() || meant.value_or(fields) != fields) return std::nullopt;
            meant = fields;
        }
        return meant;
    }

    [[nodiscard]] std::optional<Query> decode(FunctionId id, BlockId at, Query::Kind kind) const {
        const Function& function = program_.functions[id];
        const std::vector<Operand>& arguments = std::get<Call>(function.blocks[at].terminator).arguments;
        if (kind == Query::Kind::Unchanged) return Query{.kind = kind};
        std::size_t uses = 0;
        for (const Block& block : function.blocks)
            forEachOperand(block, [&](const Operand& operand) { uses += operand == arguments.back() ? 1 : 0; });
        std::optional<std::vector<Operand>> names = elementsOf(function.blocks[at], arguments.back(), uses);
        if (!names || (kind == Query::Kind::IsSorted && (names->empty() || names->size() > 2))) return std::nullopt;
        const bool hasKey = kind == Query::Kind::IsSorted || kind == Query::Kind::Contains;
        if (hasKey) names->push_back(arguments[arguments.size() - 2]);
        const std::optional<std::vector<FieldId>> fields = resolve(pointsTo_.of(id, arguments.front()), *names);
        if (!fields) return std::nullopt;

        Query query{.kind = kind, .root = arguments.front(), .links = *fields};
        if (kind == Query::Kind::Contains) query.value = arguments[1];
        if (hasKey) {
            query.key = query.links.back();
            query.links.pop_back();
            if (program_.fields[query.key].type != Type::Int) return std::nullopt;
        }
        const auto isReference = [&](FieldId field) { return program_.fields[field].type == Type::Ref; };
        return kind == Query::Kind::Snapshot || std::ranges::all_of(query.links, isReference) ? std::optional(query)
                                                                                              : std::nullopt;
    }

    void replaceCall(FunctionId id, BlockId at, Query query) {
        Function& function = program_.functions[id];
        Block& block = function.blocks[at];
        const BlockId returned = std::get<Call>(block.terminator).returned;
        if (query.kind != Query::Kind::Unchanged) dropFilling(block, std::get<Call>(block.terminator).arguments.back());
        const Operand result = function.operand(function.blocks[returned].parameters.front());
        const VariableId value = function.addVariable(result.type);
        Emitter emit(function, block.statements, block.position);
        if (query.kind == Query::Kind::Snapshot)
            emit.add(New{value, pointsTo_.sites()[pointsTo_.of(id, result).front()].type});
        else
            query.result = value;
        emit.add(std::move(query));
        block.terminator = Jump{{returned, {function.operand(value)}}};
    }

    Program& program_;
    PointsTo pointsTo_;
};

} // namespace

bool asksAboutShapes(const Program& program) {
    return std::ranges::any_of(program.functions,
                               [](const Function& function) { return kindOf(function).has_value(); });
}

void findQueries(Program& program) {
    if (asksAboutShapes(program)) QueryFinder(program).run();
}

void forgetQueries(Program& program) {
    for (Function& function : program.functions)
        for (Block& block : function.blocks) {
            for (Statement& statement : block.statements)
                if (const auto* query = std::get_if<Query>(&statement.operation); query && query->result != none)
                    statement.operation = Havoc{query->result};
            std::erase_if(block.statements,
                          [](const Statement& s) { return std::holds_alternative<Query>(s.operation); });
        }
}

} // namespace jhorn::heapmodel
