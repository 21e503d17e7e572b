"""The choice of a two-mode algorithm, and the comparison of them all."""

from fuzzydesk.engines.core.dataset import Dataset
from fuzzydesk.engines.core.intake import make_cells
from fuzzydesk.engines.two_mode.comparators import Algorithm
from fuzzydesk.messages import Message, Text
from fuzzydesk.methods.method import VAF_TIE, Contest
from fuzzydesk.methods.options import OneOf

ALGORITHM = OneOf(
    key="algorithm",
    name=Message("Algorithm"),
    explanation=Message(
        "How the partition is searched for; the others are those of the published comparison."
    ),
    default=Algorithm.DEFAULT.value,
    choices={
        Algorithm.DEFAULT.value: Message("FuzzyDesk's search"),
        Algorithm.K_MEANS.value: Message("Two-mode k-means"),
        Algorithm.EXCHANGES.value: Message("Alternating exchanges"),
        Algorithm.ANNEALING.value: Message("Simulated annealing"),
        Algorithm.FUZZY_STEPS.value: Message("Fuzzy steps"),
        Algorithm.PLAIN.value: Message("The paper's plain algorithm"),
    },
    sentence=Message("The partition was found by this algorithm: {algorithm}."),
)


def _remark(vafs: dict[str, float]) -> Text:
    """Why FuzzyDesk's own search trails on VAF, if the fuzziness can account for that."""
    best = max(vafs.values())
    if 0.99 * best <= vafs[ALGORITHM.default] < best - VAF_TIE:
        return Message(
            "FuzzyDesk's search chooses its fuzziness automatically, and gives up as much "
            "as 1% of the VAF for a better fuzzy VAF. Set Fuzziness to 1 for its best VAF."
        )
    return ""


def _variation(data: Dataset) -> float:
    cells = make_cells(data.values, data.weights, centre_columns=False)
    return cells.in_source_units(cells.variation)


CONTEST = Contest(
    ALGORITHM,
    Message("Two-mode algorithms compared on {name}"),
    Message(
        "Repeat Castillo and Trejos's experiment on this table: six algorithms look for "
        "the same number of blocks, and their fit and time are set side by side."
    ),
    _remark,
    _variation,
)
