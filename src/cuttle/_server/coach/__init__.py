"""The coach routes."""

from fastapi import APIRouter

from cuttle._server.coach import analysis, hints, puzzles, reviews, strategy

router = APIRouter(include_in_schema=False)
router.include_router(hints.router)
router.include_router(analysis.router)
router.include_router(reviews.router)
router.include_router(puzzles.router)
router.include_router(strategy.router)
