#include "solver/symbolic/terms/evaluator.hpp"

namespace jhorn::solver::symbolic {

void Evaluator::use(SharedModel model) {
    if (model == model_) return;
    model_ = std::move(model);
    ++generation_;
}

bool Evaluator::isKnown(Value value) const {
    return value.isConstant() || entries_[value.term].generation == generation_;
}

Bits Evaluator::valueOf(Value value) {
    if (value.isConstant()) return value.bits;
    if (value.term >= entries_.size()) entries_.resize(terms_.size());
    if (!isKnown(value)) compute(value.term);
    return entries_[value.term].value ^ value.bits;
}

Bits Evaluator::recomputed(const Term& term) {
    const auto& [a, b, c] = term.arguments;
    return apply(term, {valueOf(a), valueOf(b), valueOf(c)}, terms_.literals);
}

/// With a stack of its own, since a long loop makes a deep term.
void Evaluator::compute(TermId root) {
    pending_.push_back(root);
    while (!pending_.empty()) {
        const TermId id = pending_.back();
        const Term& term = terms_[id];
        const auto given = isOpaque(term, Detail::Coarse) ? model_->find(id) : model_->end();
        if (given != model_->end()) {
            entries_[id].value = given->second;
        } else if (term.kind == Kind::Input) {
            entries_[id].value = term.type == Type::Ref ? terms_.literals.of(u"").bits : 0;
        } else {
            const auto* missing = std::ranges::find_if(term.arguments, [&](Value each) { return !isKnown(each); });
            if (missing != term.arguments.end()) {
                pending_.push_back(missing->term);
                continue;
            }
            entries_[id].value = recomputed(term);
        }
        entries_[id].generation = generation_;
        pending_.pop_back();
    }
}

} // namespace jhorn::solver::symbolic
