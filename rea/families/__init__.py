"""One recipe, many tasks: each row of its `parameters` fills the recipe's {{placeholders}}."""
