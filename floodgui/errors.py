"""The ways in which work ends early on purpose."""


class UserError(Exception):
    """Something the user can put right. The message says what happened and what to do next."""


class ProjectError(UserError):
    """The project file itself cannot be read or written, so no other file is to blame."""


class Cancelled(BaseException):
    """Raised by a progress callback. Not an Exception, so that no handler of bad input swallows it."""
