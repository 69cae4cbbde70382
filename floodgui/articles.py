"""One article, as every reader delivers it."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Article:
    title: str = ""
    text: str = ""
    date: str = ""
    """ISO day, or empty where there is none or it could not be read."""
    unread_date: str = ""
    """The date as typed, where it could not be read."""
    source: str = ""
    own_id: str = ""
    """The input's own id: a table's id column, or the vendor's document number."""
    vendor_id: str = ""
    """The vendor's document number, which marks duplicates. A table's id column is not one."""
    fields: dict[str, str] = field(default_factory=dict)
    """Everything else, by column name or label."""
