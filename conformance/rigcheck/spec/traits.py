"""What a matcher's field says of itself, beside its type."""

from enum import Enum, auto


class Trait(Enum):
    """Goes into a field's `Annotated`."""

    QUALIFIER = auto()
    """It checks nothing itself, and changes what other fields mean."""
    WHOLE_LAUNCH = auto()
    """It would see other cases too, so its case cannot share a launch."""
    NAMES_PROCESSES = auto()
    """It holds names that some command must give with `live=`."""
