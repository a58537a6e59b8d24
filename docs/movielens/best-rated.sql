SELECT title, count(*) AS votes, avg(rating) AS stars
FROM ratings JOIN movies USING (movieid)
GROUP BY movieid, title HAVING count(*) >= 50
ORDER BY stars DESC LIMIT 20;
