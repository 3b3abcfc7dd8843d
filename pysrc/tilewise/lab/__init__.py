"""Many games at once: benchmarks, openers, proofs, decision trees and the daily bot."""
