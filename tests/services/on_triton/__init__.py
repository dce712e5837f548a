"""Tests on one running stack: two replicas of each service and of Triton, and Prometheus."""
