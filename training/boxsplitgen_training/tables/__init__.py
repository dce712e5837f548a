"""The paper's two tables, rerun from the data up. Training and finished rows survive a stop."""
