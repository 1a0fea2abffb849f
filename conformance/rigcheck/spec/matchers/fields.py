"""A matcher on the raw fields of a request."""

import json
from typing import Any

from rigcheck import jsonpath
from rigcheck.errors import Breach
from rigcheck.fields import Model
from rigcheck.spec.matchers.counts import Bounds, Count, require_count
from rigcheck.spec.matchers.records import ValuePattern, described, fits
from rigcheck.spec.matchers.text import show


class FieldCheck(Model):
    at: jsonpath.Path
    like: ValuePattern = None
    """Count only such values. A mapping is matched as a subset, as a record is."""
    times: Count = Bounds(at_least=1)

    def require(self, body: Any) -> None:
        found, subject = jsonpath.values(body, self.at), f"the request's `{self.at}`"
        fitting = found
        if "like" in self.model_fields_set:
            fitting = [value for value in found if fits(self.like, value)]
            if not (fitting or self.given("times")):
                raise Breach(subject, described(self.like), show(json.dumps(found)) if found else "none")
            subject += f" like {described(self.like)}"
        require_count(f"the count of {subject}", self.times, len(fitting))
