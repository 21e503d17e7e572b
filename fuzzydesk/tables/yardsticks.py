"""The few shares and sizes by which every rule of the reader judges, so that none has its own."""

RARELY = 0.1
PARTLY = 0.25  # too much for an accident
HALF = 0.5
MAINLY = 0.6  # more than half, with room for chance
MOSTLY = 0.75  # all but the exceptions that real tables have
NEARLY_ALL = 0.95  # all but typing slips

FEW = 3  # one or two may be chance
HANDFUL = 5
MANY = 10  # so many alike are no accident
ENOUGH_ROWS = 20  # for a pattern in the values to be more than chance
GLANCE = 80  # lines or cells, which show how a table is written; its header is among them
SAMPLE = 2000  # rows or columns, which show the shape of the values
LONG_SAMPLE = 20_000  # rows, which also show what is rare
LONGEST_LABEL = 60  # characters; a longer text is a remark
LARGEST_VALUE = 1e305  # beyond it sums overflow; programs write such numbers for "no value"
YEARS = (1500, 2100)
