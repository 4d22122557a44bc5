#include "frontend/semantics/attribution/captures.hpp"

#include <fmt/format.h>

namespace jhorn::frontend::semantics {

const Local& Captures::self(const ClassSymbol& symbol) {
    const Local*& known = known_[&symbol].self;
    if (!known) known = &trees_.newLocal("this", classes_.thisType(symbol), symbol.position, symbol);
    return *known;
}

const Field& Captures::outerField(const ClassSymbol& inner) {
    const Field*& known = known_[&inner].outer;
    if (!known) known = &members_.addSyntheticField(inner, "this$0", classes_.thisType(*inner.owner));
    return *known;
}

const Field& Captures::captureField(const ClassSymbol& symbol, const Local& local, Position position) {
    std::vector<Capture>& captures = known_[&symbol].captures;
    for (const Capture& capture : captures) {
        if (capture.local == &local) return *capture.field;
    }
    const std::string name = local.name == "this" ? "this$0" : "val$" + local.name;
    return *captures.emplace_back(&local, &members_.addSyntheticField(symbol, name, local.genericType), position).field;
}

Value Captures::read(const Local& local, const ClassSymbol& frame, Position position) {
    if (local.owner == &frame && &local != &self(frame)) return trees_.read(position, local);
    Value object = trees_.value(position, classes_.thisType(frame), typed::This{});
    for (const ClassSymbol* symbol = &frame; &local != &self(*symbol); symbol = symbol->owner) {
        if (symbol->isStatic) classes_.fail(position, fmt::format("{} cannot be used in a static context", local.name));
        if (!isInnerMember(*symbol)) return trees_.field(position, object.tree, captureField(*symbol, local, position));
        object = trees_.field(position, object.tree, outerField(*symbol));
    }
    return object;
}

void Captures::noteMention(const Local& local, const ClassSymbol& frame, Position position) {
    for (const ClassSymbol* around = &frame; around != local.owner; around = around->details->enclosing.frame)
        if (around->nesting == ClassSymbol::Nesting::Lambda) captureField(*around, local, position);
}

Value Captures::instance(const ClassSymbol& symbol, const ClassSymbol& frame, Position position) {
    return read(self(symbol), frame, position);
}

void Captures::noteCreation(const ClassSymbol& created, const ClassSymbol& frame, Position position, Store store) {
    creations_.push_back({&created, &frame, position, std::move(store)});
}

bool Captures::storeNewCaptures(Creation& creation) {
    const std::vector<Capture>& captures = known_[creation.created].captures;
    const std::size_t before = creation.stored;
    for (; creation.stored < captures.size(); ++creation.stored) {
        const Capture capture = captures[creation.stored];
        if (!capture.local->isEffectivelyFinal) {
            classes_.fail(capture.firstUse, capture.local->name + " is assigned more than once, so a lambda or an "
                                                                  "inner class cannot use it");
        }
        creation.store(*capture.field, read(*capture.local, *creation.frame, creation.position).tree);
    }
    return creation.stored != before;
}

void Captures::completeCreations() {
    std::vector<Creation> creations = std::exchange(creations_, {});
    for (bool changed = true; changed;) {
        changed = false;
        for (Creation& creation : creations) changed |= storeNewCaptures(creation);
    }
}

} // namespace jhorn::frontend::semantics
