"""Precision, recall and F, which ROUGE counts in words and agreement in sentences."""

from engine.arrays import ratio


def overlap_scores(name: str, shared: int, given: int, wanted: int) -> dict[str, float]:
    return {
        f"{name}_precision": float(ratio(shared, given)),
        f"{name}_recall": float(ratio(shared, wanted)),
        f"{name}_f": float(ratio(2 * shared, given + wanted)),
    }
