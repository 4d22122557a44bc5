#include "frontend/lowering/code/method_lowering.hpp"
#include "frontend/lowering/context.hpp"

#include <utility>

namespace jhorn::frontend::lowering {
namespace {

bool isFailedMatch(const typed::Expression& exception) {
    return !isInSource(exception) && exception.type->symbol->binaryName == "java.lang.MatchException";
}

} // namespace

void MethodLowering::execute(const typed::Throw& node) {
    const ir::Position position = code_.position;
    if (context_.isOpen && isFailedMatch(*node.exception)) code_.end(ir::Halt{});
    const Operand exception = evaluate(node.exception);
    code_.position = position;
    dereference(exception, node.exception);

    const bool byUser = code_.origin() == ir::Origin::User && isInSource(*node.exception);
    const auto* variable = std::get_if<typed::LocalAccess>(&node.exception->node);
    if (const auto caught = caught_.find(variable != nullptr ? variable->local : nullptr);
        !byUser && caught != caught_.end()) {
        rethrow(exception, caught->second);
        return;
    }
    code_.blame(byUser ? Culprit::UserThrow : Culprit::Jvm,
                code_.enterCheck(byUser ? CheckKind::Throw : CheckKind::Match));
    code_.raise(exception);
}

void MethodLowering::rethrow(Operand exception, const std::vector<ir::StoreStatic>& blame) {
    for (const ir::StoreStatic& store : blame) code_.append(store);
    code_.raise(exception);
}

/// The `finally` block is copied once for each place that control goes on to, which keeps control flow reducible and
/// needs no variable to say where that is.
void MethodLowering::execute(const typed::Try& node) {
    if (node.finally == nullptr) {
        tryAndCatch(node);
        return;
    }
    if (code_.origin() != ir::Origin::Library) context_.initializers.noteErrorHandler();
    enclosures_.push_back({.result = code_.addSlot(irResult(method_.result).value_or(ir::Type::Int))});
    const Operand exception = code_.catching([&] {
        tryAndCatch(node);
        code_.jump(enclosures_.back().end);
    });
    Enclosure exits = std::move(enclosures_.back());
    enclosures_.pop_back();

    const std::vector<ir::StoreStatic> blame = code_.saveBlame();
    execute(node.finally);
    rethrow(exception, blame);
    for (Detour& detour : exits.detours) {
        code_.bind(detour.label);
        const Operand result = detour.destination ? Operand{} : code_.read(exits.result);
        execute(node.finally);
        leave(detour.destination, result);
    }
    code_.bind(exits.end);
    execute(node.finally);
}

void MethodLowering::tryAndCatch(const typed::Try& node) {
    if (node.catches.empty()) {
        execute(node.body);
        return;
    }
    Label end;
    const Operand exception = code_.catching([&] {
        execute(node.body);
        code_.jump(end);
    });
    for (const typed::Catch& clause : node.catches) {
        if (!code_.reachable()) {
            listSkippedAsserts(clause.body);
            continue;
        }
        Label matches;
        Label next;
        code_.position = clause.exception->position;
        testCatch(clause, exception, matches, next);
        code_.bind(matches);
        code_.write(slotOf(*clause.exception), exception);
        caught_[clause.exception] = code_.saveBlame();
        execute(clause.body);
        caught_.erase(clause.exception);
        code_.jump(end);
        code_.bind(next);
    }
    code_.raise(exception);
    code_.bind(end);
}

void MethodLowering::testCatch(const typed::Catch& clause, Operand exception, Label& matches, Label& next) {
    Tables& tables = context_.tables;
    for (const ClassSymbol* symbol : clause.classes) {
        const bool catchesAll = symbol == &tables.model("java.lang.Throwable");
        if (code_.origin() != ir::Origin::Library &&
            (catchesAll || context_.java.isSubtype(symbol->erased, tables.model("java.lang.Error").erased)))
            context_.initializers.noteErrorHandler();
        code_.bind(next);
        code_.branch(catchesAll ? ir::boolean(true) : code_.instanceOf(exception, tables.classId(symbol->erased)),
                     matches, next);
    }
}

} // namespace jhorn::frontend::lowering
