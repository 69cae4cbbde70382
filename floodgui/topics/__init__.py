"""LDA and NMF: topic terms and posteriors."""
