#include "horn/encoding/products.hpp"

#include <set>

namespace jhorn::horn {
namespace {

constexpr std::size_t mostRelatedProducts = 8;

struct Multiple {
    Linear factor;
    Linear product;
};

/// Two products with a common factor are ordered as their other factors are, so long as all three are small enough to
/// rule out overflow. That keeps `row * width + column` below `height * width`.
Term productsAreOrdered(Terms& terms, ir::Type type, const Linear& common, const Multiple& a, const Multiple& b) {
    const Interval small{0, type == ir::Type::Int ? 46'340 : 3'037'000'499}; // The square root of the type's maximum.
    const auto rises = [&](const Multiple& low, const Multiple& high) {
        return terms.implies(terms.less(low.factor, high.factor), terms.atMost(low.product + common, high.product));
    };
    return terms.implies(
        terms.all({terms.within(common, small), terms.within(a.factor, small), terms.within(b.factor, small)}),
        terms.all({rises(a, b), rises(b, a)}));
}

/// What holds of the product `dividend / divisor * divisor`.
Term roundsToMultiple(Terms& terms, const Linear& dividend, const Linear& divisor, const Linear& product) {
    const auto isJustBelow = [&](const Linear& low, const Linear& high) {
        return terms.all({terms.atMost(0, low), terms.atMost(low, high), terms.less(high, low + divisor)});
    };
    return terms.implies(terms.less(0, divisor), terms.choice(terms.atMost(0, dividend), isJustBelow(product, dividend),
                                                              isJustBelow(-product, -dividend)));
}

std::set<std::pair<ir::VariableId, ir::VariableId>> ordersOf(const ir::Binary& product) {
    return {{product.left.variable, product.right.variable}, {product.right.variable, product.left.variable}};
}

} // namespace

void Products::relate(ir::BlockId block, const ir::Binary& binary, const Values& values, PathBuilder& path) {
    if (binary.right.isConstant() || !ir::isIntegral(binary.left.type)) return;
    if (binary.op == ir::Operator::Divide) quotients_[binary.result] = &binary;
    if (binary.op != ir::Operator::Multiply || binary.left.isConstant()) return;
    relateToProducts(block, binary, values, path);
    relateToQuotients(binary, values, path);
}

void Products::relateToProducts(ir::BlockId block, const ir::Binary& product, const Values& values, PathBuilder& path) {
    const ir::Type type = function_.variables[product.result].type;
    const auto numberOf = [&](ir::VariableId variable) { return values.at(variable).number; };
    for (const auto& [above, earlier] : products_) {
        if (!flow_.dominates(above, block) || !values.contains(earlier->result) || earlier == &product ||
            function_.variables[earlier->result].type != type)
            continue;
        for (const auto& [common, factor] : ordersOf(product))
            for (const auto& [shared, other] : ordersOf(*earlier))
                if (shared == common && values.contains(other))
                    path.add(productsAreOrdered(terms_, type, numberOf(common),
                                                {numberOf(factor), numberOf(product.result)},
                                                {numberOf(other), numberOf(earlier->result)}));
    }
    if (products_.size() == mostRelatedProducts) products_.pop_front();
    products_.emplace_back(block, &product);
}

void Products::relateToQuotients(const ir::Binary& product, const Values& values, PathBuilder& path) {
    for (const auto& [quotient, factor] : ordersOf(product)) {
        const auto found = quotients_.find(quotient);
        if (found == quotients_.end() || found->second->right.variable != factor) continue;
        const ir::Operand& dividend = found->second->left;
        if (dividend.isConstant() || values.contains(dividend.variable))
            path.add(roundsToMultiple(terms_, valueOf(values, dividend).number, values.at(factor).number,
                                      values.at(product.result).number));
    }
}

} // namespace jhorn::horn
