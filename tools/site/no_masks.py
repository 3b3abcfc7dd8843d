"""Takes the place of `numpy.ma`, which `np.unique` and `np.median` import only to ask if an array is masked."""


def is_masked(_array: object) -> bool:
    """Without the real module, no array can be."""
    return False


isMaskedArray = is_masked  # noqa: N816
