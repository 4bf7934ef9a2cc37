"""Reports on runs, bundles and captures: a web page, JSON, CSV and JUnit XML."""
