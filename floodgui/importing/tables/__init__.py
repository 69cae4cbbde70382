"""Tables of articles and of labels, in any format and as people really save them."""
