#include "frontend/frontend.hpp"
#include "ir/passes/passes.hpp"

#include <algorithm>
#include <doctest/doctest.h>

namespace jhorn {
namespace {

struct Tidied {
    Tidied() { ir::tidy(program); }

    ir::Function& twice() { return *std::ranges::find(program.functions, "Main.twice", &ir::Function::name); }

    std::size_t statementsAfterTidying() {
        ir::tidy(program);
        std::size_t count = 0;
        for (const ir::Block& block : twice().blocks) count += block.statements.size();
        return count;
    }

    ir::Program program = frontend::compileText(R"(class Main {
        int x;
        int twice() { return x + x; }
        public static void main(String[] args) { System.out.println(new Main().twice()); }
    })");
};

} // namespace

TEST_CASE_FIXTURE(Tidied, "tidying again sees a changed operand") {
    REQUIRE(statementsAfterTidying() == 3);
    std::get<ir::Binary>(twice().blocks[0].statements[2].operation).right = ir::constant(ir::Type::Int, 0);
    CHECK(statementsAfterTidying() == 1);
}

TEST_CASE_FIXTURE(Tidied, "tidying again sees that a field has become immutable") {
    REQUIRE(statementsAfterTidying() == 3);
    std::ranges::find(program.fields, "x", &ir::Field::name)->immutable = true;
    CHECK(statementsAfterTidying() == 2);
}

} // namespace jhorn
