"""What the client raises. Each survives pickling, so that it can cross a process pool."""

from waymark._types import JSON, RiskyStep


class WaymarkError(Exception):
    """The base of every error of this package."""


class Unavailable(WaymarkError):
    """The service gave no answer, or failed. The same call may be made again."""


class Problem(WaymarkError):
    """The service refused the call. `document` is its RFC 9457 problem document."""

    def __init__(self, status: int, document: JSON) -> None:
        super().__init__(status, document)
        self.status = status
        self.document = document

    def __str__(self) -> str:
        return f"{self.document.get('detail') or self.document.get('title')} (HTTP {self.status})"


class ConfirmationRequired(WaymarkError):
    """The step pays, sends, deletes or the like, and was neither allowed nor confirmed."""

    def __init__(self, step: RiskyStep) -> None:
        super().__init__(step)
        self.step = step

    def __str__(self) -> str:
        return f"{self.step} needs confirmation: pass allow={list(self.step.kinds)} or a confirm function"


class AlreadyServed(WaymarkError):
    """An earlier episode with the same job key reached `step`, so the job must not be run again."""

    def __init__(self, step: RiskyStep) -> None:
        super().__init__(step)
        self.step = step

    def __str__(self) -> str:
        return f"this job already reached {self.step} in episode {self.step.episode_id}: check the phone"


class MissingSecret(WaymarkError):
    """A {{secret:NAME}} placeholder cannot be filled in."""
