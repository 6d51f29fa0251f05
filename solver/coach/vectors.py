"""Adding whole rows of a table in vector registers, which Numba does not do for loops so short."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from solver.model import Array

WIDTH = 48
"""The numbers in a row: the network's hidden units."""


def _over_rows(into_rows: bool) -> Callable[[Array, Array, int, Array], None]:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        table_type, rows_type, _, vector_type = signature.args
        row_type = ir.VectorType(context.get_data_type(table_type.dtype), WIDTH)
        add = builder.fadd if isinstance(table_type.dtype, types.Float) else builder.add

        def data(kind: Any, value: Any) -> Any:
            return context.make_array(kind)(context, builder, value).data

        table = data(table_type, values[0])
        vector = builder.bitcast(data(vector_type, values[3]), row_type.as_pointer())
        rows = data(rows_type, values[1])
        start = builder.load(vector, align=1) if into_rows else ir.Constant(row_type, None)
        held = cgutils.alloca_once_value(builder, start)  # type: ignore[no-untyped-call]
        with cgutils.for_range(builder, values[2]) as loop:
            number = builder.zext(builder.load(builder.gep(rows, [loop.index])), ir.IntType(64))
            # By numbers, not by rows: LLVM pads a vector's size to a power of two.
            row = builder.gep(table, [builder.mul(number, number.type(WIDTH))])
            row = builder.bitcast(row, row_type.as_pointer())
            total = add(builder.load(held), builder.load(row, align=1))
            builder.store(total, row if into_rows else held, align=1)
        if not into_rows:
            builder.store(builder.load(held), vector, align=1)

    def define(_typing: Any, table: Any, rows: Any, _count: Any, vector: Any) -> Any:
        return types.void(table, rows, types.int64, vector), generate

    return cast(Callable[[Array, Array, int, Array], None], intrinsic(define))


sum_rows = _over_rows(into_rows=False)
"""(table, rows, count, vector): sets the vector to the sum of the first `count` rows listed."""
add_to_rows = _over_rows(into_rows=True)
"""(table, rows, count, vector): adds the vector to each of them."""
