// The classes of one name are counted in the order in which `javac` types them. That is the order of the source,
// except in a call: arguments that need no target type come first, then the receiver, then the other arguments.
// Among those, inference may put a lambda, a method reference or `new C<>(...) {}` off until later, which we do not
// follow: such numbers are not certain. Nor are any from a class in the arguments of that `new` on: it may count twice.

#include "frontend/semantics/classes/local_class_numbers.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace jhorn::frontend::semantics {
namespace {

bool waitsForTarget(const ast::Expression& argument) {
    if (argument.isParenthesized) return true;
    const auto& node = argument.node;
    if (const auto* call = std::get_if<ast::Call>(&node)) return call->typeArguments.empty();
    const auto* creation = std::get_if<ast::New>(&node);
    return std::holds_alternative<ast::Lambda>(node) || std::holds_alternative<ast::MethodReference>(node) ||
           std::holds_alternative<ast::Conditional>(node) || std::holds_alternative<ast::Switch>(node) ||
           (creation && !creation->type.segments.empty() && creation->type.segments.back().diamond);
}

class Counter {
public:
    LocalClassNumbers count(const ast::ClassDeclaration& owner) {
        for (const ast::EnumConstant& constant : owner.constants) call(constant.arguments, constant.body);
        std::map<ir::Position, std::function<void()>> members;
        for (const ast::Method& method : owner.methods) {
            if (method.hasBody) members[method.name.position] = [&] { walk(method.definition.get().body.get()); };
        }
        for (const auto& state : owner.state) {
            if (const auto* fields = std::get_if<ast::Variables>(&state)) {
                members[fields->declarators.front().name.position] = [this, fields] { walk(*fields); };
            } else {
                const auto& block = std::get<ast::Initializer>(state);
                members[block.position] = [&] { walk(block.body.get()); };
            }
        }
        for (const auto& [position, walkMember] : members) walkMember();
        return std::move(numbers_);
    }

private:
    struct Counted {
        LocalClassNumber* number;
        const void* putOff = nullptr; ///< The outermost node around it, of those walked, that inference may put off.
    };

    template <typename Subject>
    void call(const std::vector<ast::Expression>& arguments, const Subject& subject) {
        for (const ast::Expression& argument : arguments) {
            if (!waitsForTarget(argument)) walk(argument);
        }
        walk(subject);
        const std::size_t first = counted_.size();
        for (const ast::Expression& argument : arguments) {
            if (waitsForTarget(argument)) walk(argument);
        }
        const auto late = std::span(counted_).subspan(first);
        if (std::ranges::adjacent_find(late, std::not_equal_to{}, &Counted::putOff) == late.end()) return;
        for (const Counted& one : late) one.number->isCertain = false;
    }

    void mayBePutOff(const void* node, const auto&... parts) {
        const std::size_t first = counted_.size();
        (walk(parts), ...);
        for (Counted& one : std::span(counted_).subspan(first)) one.putOff = node;
    }

    void walk(const ast::Lambda& node) { mayBePutOff(&node, node.value, node.body); }
    void walk(const ast::MethodReference& node) { mayBePutOff(&node, node.target); }
    void walk(const ast::ClassDeclaration& declaration) {
        counted_.push_back({&(numbers_[&declaration] = {++counts_[declaration.name.text], !hasLostCount_})});
    }
    void walk(const ast::Call& node) { call(node.arguments, node.target); }
    void walk(const ast::ConstructorCall& node) { call(node.arguments, node.outer); }
    void walk(const ast::New& node) {
        const std::size_t first = counted_.size();
        walk(node.outer);
        call(node.arguments, node.body);
        if (!node.body || !node.type.segments.back().diamond) return;
        counted_.back().putOff = &node;
        if (counted_.size() == first + 1) return;
        for (const Counted& one : std::span(counted_).subspan(first)) one.number->isCertain = false;
        hasLostCount_ = true;
    }
    void walk(const ast::Literal& /*node*/) {}
    void walk(const ast::DoWhile& node) {
        walk(node.body);
        walk(node.condition);
    }

    template <typename Node>
    void walk(const std::unique_ptr<Node>& node) {
        if (node) walk(*node);
    }
    template <typename Node>
    void walk(const std::optional<Node>& node) {
        if (node) walk(*node);
    }
    template <typename Node>
    void walk(const std::vector<Node>& nodes) {
        for (const Node& node : nodes) walk(node);
    }

    /// Any other node, through the fields that can hold code.
    template <typename Node>
    void walk(const Node& node) {
        if constexpr (requires { node.node; }) std::visit([this](const auto& form) { this->walk(form); }, node.node);
        walkHeads(node);
        walkOperands(node);
        walkBodies(node);
    }
    void walkHeads(const auto& node) {
        if constexpr (requires { node.declaration; }) walk(node.declaration);
        if constexpr (requires { node.declarators; }) walk(node.declarators);
        if constexpr (requires { node.initializers; }) walk(node.initializers);
        if constexpr (requires { node.resources; }) walk(node.resources);
        if constexpr (requires { node.condition; }) walk(node.condition);
        if constexpr (requires { node.selector; }) walk(node.selector);
        if constexpr (requires { node.constants; }) walk(node.constants);
        if constexpr (requires { node.guard; }) walk(node.guard);
        if constexpr (requires { node.iterable; }) walk(node.iterable);
        if constexpr (requires { node.monitor; }) walk(node.monitor);
    }
    void walkOperands(const auto& node) {
        if constexpr (requires { node.target; }) walk(node.target);
        if constexpr (requires { node.array; }) walk(node.array);
        if constexpr (requires { node.index; }) walk(node.index);
        if constexpr (requires { node.left; }) walk(node.left);
        if constexpr (requires { node.right; }) walk(node.right);
        if constexpr (requires { node.operand; }) walk(node.operand);
        if constexpr (requires { node.lengths; }) walk(node.lengths);
        if constexpr (requires { node.initializer; }) walk(node.initializer);
        if constexpr (requires { node.elements; }) walk(node.elements);
        if constexpr (requires { node.expression; }) walk(node.expression);
        if constexpr (requires { node.value; }) walk(node.value);
        if constexpr (requires { node.exception; }) walk(node.exception);
        if constexpr (requires { node.message; }) walk(node.message);
    }
    void walkBodies(const auto& node) {
        if constexpr (requires { node.whenTrue; }) walk(node.whenTrue);
        if constexpr (requires { node.whenFalse; }) walk(node.whenFalse);
        if constexpr (requires { node.statements; }) walk(node.statements);
        if constexpr (requires { node.cases; }) walk(node.cases);
        if constexpr (requires { node.updates; }) walk(node.updates);
        if constexpr (requires { node.body; }) walk(node.body);
        if constexpr (requires { node.catches; }) walk(node.catches);
        if constexpr (requires { node.finally; }) walk(node.finally);
    }

    LocalClassNumbers numbers_;
    std::vector<Counted> counted_;
    std::unordered_map<std::string_view, int> counts_;
    bool hasLostCount_ = false;
};

} // namespace

LocalClassNumbers numberLocalClasses(const ast::ClassDeclaration& owner) {
    return Counter().count(owner);
}

} // namespace jhorn::frontend::semantics
