SELECT genre, count(DISTINCT userid) AS viewers, avg(rating) AS stars
FROM ratings JOIN (SELECT movieid, explode(split(genres, '[|]')) AS genre FROM movies) USING (movieid)
GROUP BY genre ORDER BY genre;
