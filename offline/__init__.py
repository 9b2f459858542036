"""The static practice site, which `rigroom offline` writes."""
