from tests.relevance.mock_server import mock
from tests.workflow.support import empty, project, trained

__all__ = ["empty", "mock", "project", "trained"]
