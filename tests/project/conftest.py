from tests.workflow.support import empty, project, trained

__all__ = ["empty", "project", "trained"]
