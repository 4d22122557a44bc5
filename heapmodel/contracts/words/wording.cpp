#include "heapmodel/contracts/words/wording.hpp"

#include "heapmodel/contracts/logic/structures.hpp"
#include "ir/interpreter/java_text.hpp"
#include "ir/printer.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace jhorn::heapmodel::contracts {

using ir::Operator;
using Kind = Term::Kind;

void addOnce(std::vector<std::string>& texts, std::string text) {
    if (std::ranges::find(texts, text) == texts.end()) texts.push_back(std::move(text));
}

std::string Wording::of(TermId id) const {
    return text(id, false);
}

std::string Wording::of(Literal literal) const {
    return formula(literal.atom, literal.holds, false);
}

std::string Wording::of(const Guard& guard) const {
    std::vector<std::string> parts;
    for (const Literal literal : guard.literals) {
        const Term& atom = terms_[literal.atom];
        const bool isLoose = atom.kind == Kind::Binary && !ir::isComparison(atom.op) && literal.holds;
        parts.push_back(isLoose ? "(" + of(literal) + ")" : of(literal));
    }
    return fmt::format("{}", fmt::join(parts, " && "));
}

std::string Wording::ofPlace(TermId object, Slot slot, TermId index) const {
    return place(object, slot, index, false);
}

bool Wording::canSay(TermId id) const {
    if (id == ir::none || names.contains(id) || terms_.isExact(id)) return true;
    const Term& term = terms_[id];
    return term.kind <= Kind::Box && term.kind != Kind::Links && canSay(term.left) && canSay(term.right);
}

/// Without the class, if that is the method's own.
std::string Wording::staticName(ir::StaticId variable) const {
    const std::string& name = program_.statics[variable].name;
    const std::size_t prefix = name.rfind('.') + 1;
    const bool isHidden = std::ranges::any_of(function_.parameters(), [&](ir::VariableId parameter) {
        return function_.variables[parameter].name == name.substr(prefix);
    });
    return function_.name.compare(0, prefix, name, 0, prefix) == 0 && !isHidden ? name.substr(prefix) : name;
}

std::string Wording::constant(const Term& term) const {
    if (term.label != ir::none) return staticName(term.label);
    return term.type == ir::Type::Ref ? ir::quote(program_.strings[term.bits - 1])
                                      : ir::javaLiteral(term.type, term.bits);
}

std::string Wording::operand(TermId id, bool isInsideOld) const {
    const Kind kind = terms_[id].kind;
    const bool isLoose =
        (kind == Kind::Binary || kind == Kind::InstanceOf || kind == Kind::Convert) && !names.contains(id);
    return isLoose ? "(" + text(id, isInsideOld) + ")" : text(id, isInsideOld);
}

std::string Wording::place(TermId object, Slot slot, TermId index, bool isInsideOld) const {
    if (slot.kind == Slot::Kind::Static) return staticName(slot.id);
    std::string owner = text(object, isInsideOld);
    const std::string key = index != ir::none && canSay(index) ? text(index, isInsideOld) : "*";
    switch (slot.kind) {
    case Slot::Kind::Field: return owner + "." + program_.fields[slot.id].name;
    case Slot::Kind::Element: return owner + "[" + key + "]";
    case Slot::Kind::Entry: return owner + ".get(" + key + ")";
    default: return owner;
    }
}

std::string Wording::formula(TermId atom, bool holds, bool isInsideOld) const {
    const Term& term = terms_[atom];
    const auto side = [&](TermId id) {
        const bool isSum = terms_.is(id, Kind::Binary) && terms_[id].op <= Operator::Remainder;
        return isSum ? text(id, isInsideOld) : operand(id, isInsideOld);
    };
    if (term.kind == Kind::Constant) return (term.bits != 0) == holds ? "true" : "false";
    if (term.kind == Kind::Binary && term.op == Operator::Equal)
        return fmt::format("{} {} {}", side(term.left), holds ? "==" : "!=", side(term.right));
    if (term.kind == Kind::Binary && term.op == Operator::Less && (holds || !ir::isFloating(terms_[term.left].type))) {
        if (terms_.is(term.left, Kind::Constant))
            return fmt::format("{} {} {}", side(term.right), holds ? ">" : "<=", side(term.left));
        return fmt::format("{} {} {}", side(term.left), holds ? "<" : ">=", side(term.right));
    }
    return holds ? text(atom, isInsideOld) : "!" + operand(atom, isInsideOld);
}

std::string Wording::text(TermId id, bool isInsideOld) const {
    if (const auto named = names.find(id); named != names.end()) return named->second;
    const Term& term = terms_[id];
    switch (term.kind) {
    case Kind::Constant: return constant(term);
    case Kind::Null: return "null";
    case Kind::Parameter: {
        const std::string& name = function_.variables[function_.parameters()[term.label]].name;
        return name.empty() ? fmt::format("argument{}", term.label) : name;
    }
    case Kind::Global: return staticName(term.label);
    case Kind::Load:
        if (!isInsideOld && std::ranges::count(changed, term.slot) != 0) return "old(" + text(id, true) + ")";
        return place(term.left, term.slot, term.right, isInsideOld);
    case Kind::Length: return text(term.left, isInsideOld) + (term.bits != 0 ? ".length()" : ".length");
    case Kind::SameText:
        return fmt::format("{}.equals({})", text(term.left, isInsideOld), text(term.right, isInsideOld));
    case Kind::Least:
    case Kind::Greatest:
        return fmt::format("Math.{}({}, {})", term.kind == Kind::Least ? "min" : "max", text(term.left, isInsideOld),
                           text(term.right, isInsideOld));
    case Kind::InstanceOf:
        return fmt::format(fmt::runtime(term.bits == 0 ? "{} instanceof {}" : "{}.getClass() == {}.class"),
                           text(term.left, isInsideOld), program_.classes[term.label].simpleName);
    case Kind::Convert: return fmt::format("({}) {}", ir::nameOf(term.type), operand(term.left, isInsideOld));
    case Kind::Box: return text(term.left, isInsideOld);
    case Kind::Fresh: return "(new " + program_.classes[term.label].simpleName + ")";
    case Kind::Node: {
        std::vector<std::string_view> links;
        for (const Slot link : chainOf(terms_, id).links) links.push_back(program_.fields[link.id].name);
        std::string root = text(term.left, isInsideOld);
        if (links.empty()) return root;
        return fmt::format(fmt::runtime(links.size() == 1 ? "{}.{}*" : "{}.({})*"), root, fmt::join(links, "|"));
    }
    case Kind::Binary: break;
    default: return "?";
    }
    if (const Literal literal = terms_.literal(id);
        !literal.holds || term.op == Operator::Equal || term.op == Operator::Less)
        return formula(literal.atom, literal.holds, isInsideOld);
    const Term& right = terms_[term.right];
    if (term.op == Operator::Add && right.kind == Kind::Constant && ir::isIntegral(right.type) && right.bits < 0 &&
        right.bits > ir::rangeOf(right.type).min)
        return fmt::format("{} - {}", operand(term.left, isInsideOld), ir::javaLiteral(right.type, -right.bits));
    return fmt::format("{} {} {}", operand(term.left, isInsideOld), ir::nameOf(term.op),
                       operand(term.right, isInsideOld));
}

} // namespace jhorn::heapmodel::contracts
