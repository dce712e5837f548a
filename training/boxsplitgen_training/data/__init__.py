"""Training data: box trees and part fields, from meshes and from parametric families."""
